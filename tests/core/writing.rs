//! Files that Clew writes, whatever is already at the path.

use std::{fs, io, path::Path};

use clew::formats::write_file;

fn write(path: &Path) -> io::Result<()> {
    write_file(path, |out| out.write_all(b"new"))
}

fn entries(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, "old").unwrap();
    assert!(
        write_file(&path, |out| out.write_all(b"half").and(Err(io::ErrorKind::StorageFull.into()))).is_err()
    );
    assert_eq!((fs::read_to_string(&path).unwrap(), entries(folder.path())), ("old".into(), 1));
}

#[test]
fn a_read_only_file_and_the_name_of_a_folder_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.txt");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(write(&path).unwrap_err().kind(), io::ErrorKind::PermissionDenied);
    for name in ["new/", "new/.", "kept.txt/"] {
        assert_eq!(write(&folder.path().join(name)).unwrap_err().kind(), io::ErrorKind::IsADirectory);
    }
    assert_eq!((fs::read_to_string(&path).unwrap(), entries(folder.path())), ("old".into(), 1));
}

#[cfg(unix)]
mod unix {
    use std::{
        os::unix::fs::{PermissionsExt, symlink},
        process::Command,
    };

    use super::*;

    const CLEW: &str = env!("CARGO_BIN_EXE_clew");

    #[test]
    fn a_dangling_link_is_kept_and_its_target_made() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target, circle] = ["link", "target", "circle"].map(|name| folder.path().join(name));
        symlink("target", &link).and(symlink("circle", &circle)).and(write(&link)).unwrap();
        assert!(link.is_symlink() && fs::read(&target).unwrap() == b"new");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o111, 0);
        assert!(write(&circle).is_err() && circle.is_symlink());
    }

    #[test]
    fn a_link_to_an_open_descriptor_adds_to_what_the_shell_opened() {
        for (descriptor, redirection) in [(1, ">>log"), (1, "1<>log"), (3, "3>>log")] {
            let folder = tempfile::tempdir().unwrap();
            symlink(format!("/dev/fd/{descriptor}"), folder.path().join("out")).unwrap();
            let script = format!(
                r#"{{ echo before >&{descriptor}; "$0" generate --size 2x1 --seed a -o out; echo after >&{descriptor}; }} {redirection}"#
            );
            Command::new("sh").args(["-c", &script, CLEW]).current_dir(&folder).status().unwrap();
            let log = fs::read_to_string(folder.path().join("log")).unwrap();
            assert_eq!(log, "before\n#####\n#S E#\n#####\nafter\n", "{redirection}");
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn an_interrupted_write_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let arguments = ["generate", "--size", "3000", "--seed", "a", "-o", "maze.svg"];
        let mut child = Command::new(CLEW).args(arguments).current_dir(&folder).spawn().unwrap();
        let is_writing = |id: u32| {
            let open = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
            open.flat_map(|entry| fs::read_link(entry.path()))
                .any(|path| path.parent() == Some(folder.path()))
        };
        while !is_writing(child.id()) {
            assert!(child.try_wait().unwrap().is_none(), "it ended before it could be stopped");
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
        assert!(!child.wait().unwrap().success());
        assert_eq!(entries(folder.path()), 0);
    }
}
