//! Chooses a graphics back end that works. The engine tries only the one that looks best.

use bevy::{
    prelude::*,
    render::settings::{Backends, WgpuSettings},
    tasks::block_on,
};
use wgpu::{Backend, DeviceDescriptor, Instance, InstanceDescriptor, MemoryHints, RequestAdapterOptions};

/// A block is freed only when all in it is. So a picture of the whole window had better have one of its own.
const BLOCK_BYTES: u64 = 4 << 20;

/// What came of opening the best adapter among some back ends.
pub enum Trial {
    Works(Backend),
    Fails(Backend),
    NoAdapter,
}

pub(super) fn settings() -> WgpuSettings {
    let settings = WgpuSettings::default();
    let allowed = settings.backends.map(|backends| backends & Instance::enabled_backend_features());
    let backends = allowed.map(|allowed| choose(allowed, |backends| try_best(backends, &settings)));
    let memory_hints =
        MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK_BYTES..BLOCK_BYTES };
    WgpuSettings { backends, memory_hints, ..settings }
}

/// The last one left needs no trial: the engine tries it, and its failure is explained.
pub fn choose(mut left: Backends, mut try_best: impl FnMut(Backends) -> Trial) -> Backends {
    while left.iter().count() > 1 {
        match try_best(left) {
            Trial::Works(backend) => return backend.into(),
            Trial::Fails(backend) => left.remove(backend.into()),
            Trial::NoAdapter => break,
        }
    }
    left
}

fn try_best(backends: Backends, settings: &WgpuSettings) -> Trial {
    let mut descriptor = InstanceDescriptor::new_without_display_handle();
    (descriptor.backends, descriptor.flags) = (backends, settings.instance_flags);
    descriptor.backend_options.dx12.shader_compiler = settings.dx12_shader_compiler.clone();
    let options = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let Ok(adapter) = block_on(Instance::new(descriptor).request_adapter(&options)) else {
        return Trial::NoAdapter;
    };
    let backend = adapter.get_info().backend;
    match block_on(
        adapter.request_device(&DeviceDescriptor { required_limits: adapter.limits(), ..default() }),
    ) {
        Ok(_) => Trial::Works(backend),
        Err(_) => Trial::Fails(backend),
    }
}
