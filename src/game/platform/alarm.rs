//! Waking a window that sleeps, from outside its frames.

use std::sync::Arc;

use bevy::prelude::*;

/// Without a window it does nothing.
#[derive(Resource, Clone, Default)]
pub(super) struct WindowWaker(Option<Arc<dyn Fn() + Send + Sync>>);

impl WindowWaker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    pub fn ring(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}
