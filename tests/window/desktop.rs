//! A private X server, and the game running on it.

use std::{
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use clew::game::art::palette::Rgb;

const CLEW: &str = env!("CARGO_BIN_EXE_clew");
const PATIENCE: Duration = Duration::from_secs(30);

fn printed(command: &mut Command) -> String {
    String::from_utf8(command.output().expect("run scripts/test to install the tools").stdout)
        .unwrap()
        .trim()
        .into()
}

pub fn code(options: &[&str]) -> String {
    printed(Command::new(CLEW).args(["generate", "--format", "code"]).args(options))
}

pub fn best_route(level: &str) -> String {
    printed(Command::new(CLEW).args(["solve", level])).lines().nth(1).unwrap().into()
}

#[track_caller]
fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        match attempt() {
            Some(result) => return result,
            None => assert!(started.elapsed() < PATIENCE, "gave up waiting"),
        }
        thread::sleep(Duration::from_millis(50));
    }
}

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    folder: tempfile::TempDir,
    /// Software rendering takes every core, so these tests take turns.
    _turn: MutexGuard<'static, ()>,
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    log: mpsc::Receiver<String>,
}

impl Desktop {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let (turn, folder) =
            (TURN.lock().unwrap_or_else(PoisonError::into_inner), tempfile::tempdir().unwrap());
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(folder.path());
        let mut server = Process(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("run scripts/test to install Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), folder, _turn: turn }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(CLEW);
        command
            .args(arguments)
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("LANG", "C").env_remove("LANGUAGE").env_remove("LC_ALL").env_remove("LC_MESSAGES");
        command.env("CLEW_DATA_DIR", self.folder.path().join("data")).env("RUST_LOG", "clew=debug");
        command
    }

    /// Runs the game as a launcher would, and returns what it asked of zenity, which shows its dialogs.
    pub fn dialog_of(&self, game: &mut Command) -> (ExitStatus, String) {
        let zenity = self.folder.path().join("zenity");
        std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" >\"$0.asked\"\n").unwrap();
        std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();
        game.env("PATH", self.folder.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        (game.status().unwrap(), std::fs::read_to_string(zenity.with_extension("asked")).unwrap_or_default())
    }

    fn xdotool(&self) -> Command {
        let mut command = Command::new("xdotool");
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Game<'_> {
        self.run(&mut self.command(arguments))
    }

    pub fn run(&self, command: &mut Command) -> Game<'_> {
        let mut process = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let (lines, (sender, log)) =
            (BufReader::new(process.0.stderr.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let focus = ["search", "--onlyvisible", "--name", "^Clew$", "windowfocus"];
        wait_for(|| self.xdotool().args(focus).output().unwrap().status.success().then_some(()));
        Game { desktop: self, process, log }
    }

    /// How many pixels of the screen have about this colour.
    pub fn pixels_of(&self, Rgb([red, green, blue]): Rgb) -> usize {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let is_like = |pixel: &&[u8]| {
            pixel.iter().zip([blue, green, red]).all(|(&seen, wanted)| seen.abs_diff(wanted) < 4)
        };
        dump.rchunks_exact(4).filter(is_like).count()
    }

    #[track_caller]
    pub fn wait_for_pixels(&self, colour: Rgb, count: usize) {
        wait_for(|| (self.pixels_of(colour) >= count).then_some(()));
    }
}

impl Game<'_> {
    /// Taps keys at a hundred a second.
    pub fn keys<'k>(&self, keys: impl IntoIterator<Item = &'k str>) {
        assert!(self.desktop.xdotool().args(["key", "--delay", "10"]).args(keys).status().unwrap().success());
    }

    /// Walks a maze that is drawn as cells, where a tap makes two of the moves.
    pub fn walk(&self, route: &str) {
        self.keys(
            route
                .chars()
                .step_by(2)
                .map(|letter| ["Up", "Down", "Left", "Right"]["UDLR".find(letter).unwrap()]),
        );
    }

    pub fn environment(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(format!("/proc/{}/environ", self.process.0.id())).unwrap())
            .into()
    }

    /// Sends a signal, and returns how the game ended and the rest of its log.
    pub fn signal(mut self, name: &str) -> (ExitStatus, String) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.0.id())]).status().unwrap();
        (wait_for(|| self.process.0.try_wait().unwrap()), self.log.iter().collect())
    }

    /// Waits for a line of the log that holds `text`.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        let (deadline, mut passed) = (Instant::now() + PATIENCE, Vec::new());
        while let Ok(line) = self.log.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            if line.contains(text) {
                return line;
            }
            passed.push(line);
        }
        panic!("no line with {text:?} among {passed:#?}");
    }
}
