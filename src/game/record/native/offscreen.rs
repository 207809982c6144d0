//! The game with no window, drawn one frame at a time on a fixed clock.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use bevy::{
    camera::{CameraOutputMode, RenderTarget},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{CachedPipelineState, PipelineCache, PollType, TextureFormat},
        renderer::RenderDevice,
        view::ViewTarget,
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};
use image::RgbaImage;

use super::readback::{PendingFrame, Readback};
use crate::game::{
    model::{Action, Actions, Screen},
    platform::shell::{RenderFailure, engine, try_start},
};

/// Adds the game, with its camera, to an app that has an engine.
pub(crate) type AddGame = fn(&mut App);

pub(super) struct Offscreen {
    pub app: App,
    device: RenderDevice,
    readback: Readback,
}

impl Offscreen {
    pub fn new(install: AddGame, pixels: UVec2) -> anyhow::Result<Self> {
        let mut app = try_start(|app| {
            app.add_plugins(
                engine(WindowPlugin {
                    primary_window: None,
                    exit_condition: ExitCondition::DontExit,
                    ..default()
                })
                .disable::<WinitPlugin>(),
            );
            install(app);
            app.insert_resource(Screen {
                pixels,
                density: 1.0,
            })
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
            app.finish();
            app.cleanup();
        })
        .map_err(|why| anyhow!("Cannot draw: {why}"))?;

        let device = app.world().resource::<RenderDevice>().clone();
        let longest = device.limits().max_texture_dimension_2d;
        ensure!(
            pixels.max_element() <= longest,
            "this graphics adapter draws at most {longest} pixels a side"
        );
        let readback = Readback::new(device.clone(), pixels);

        let image =
            Image::new_target_texture(pixels.x, pixels.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        let destination = RenderTarget::from(target);
        app.add_systems(
            PostStartup,
            move |mut commands: Commands, camera: Single<Entity, With<Camera>>| {
                commands.entity(*camera).insert(destination.clone());
            },
        );
        app.sub_app_mut(RenderApp)
            .add_systems(Render, skip_final_copy.in_set(RenderSystems::Prepare));
        let mut offscreen = Self {
            app,
            device,
            readback,
        };
        offscreen.warm_up()?;
        Ok(offscreen)
    }

    /// Draws until the shaders and fonts are in place, so that the first frame is not blank.
    fn warm_up(&mut self) -> anyhow::Result<()> {
        const SETTLED: u32 = 3;
        let mut quiet_frames = 0;
        for _ in 0..2000 {
            self.draw()?;
            let render_world = self.app.sub_app(RenderApp).world();
            let is_ready = render_world
                .resource::<PipelineCache>()
                .pipelines()
                .all(|pipeline| matches!(pipeline.state, CachedPipelineState::Ok(_)));
            quiet_frames = if is_ready { quiet_frames + 1 } else { 0 };
            if quiet_frames == SETTLED {
                return Ok(());
            }
        }
        Err(anyhow!("the graphics driver did not compile the shaders"))
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.app.world_mut().resource_mut::<Actions>().push(action);
    }

    /// Runs one frame, and waits until it is drawn.
    pub fn draw(&mut self) -> anyhow::Result<()> {
        self.update()?;
        self.wait()
    }

    fn update(&mut self) -> anyhow::Result<()> {
        self.app.update();
        match self.app.world().get_resource::<RenderFailure>() {
            Some(RenderFailure(why)) => Err(anyhow!("Cannot draw: {why}")),
            None => Ok(()),
        }
    }

    fn wait(&self) -> anyhow::Result<()> {
        let polled = self.device.poll(PollType::wait_indefinitely());
        polled.context("the graphics adapter stopped answering")?;
        Ok(())
    }

    /// Runs one frame, and starts to read it back. The game can go on while the adapter draws it.
    pub fn capture(&mut self) -> anyhow::Result<PendingFrame> {
        self.update()?;
        let world = self.app.sub_app_mut(RenderApp).world_mut();
        let view = world.query::<&ViewTarget>().single(world);
        let texture = view.context("the frame was not drawn")?.main_texture();
        Ok(self.readback.start(texture, world.resource()))
    }

    /// Waits for a captured frame, so that none is lost or late.
    pub fn collect(&mut self, frame: PendingFrame) -> anyhow::Result<RgbaImage> {
        self.readback.finish(frame)
    }
}

/// Bevy draws into a texture of its own, and then draws that onto the camera's image. Frames are
/// read from the first, so the second pass is not needed. Telling the camera so any earlier would
/// make Bevy skip the first too.
fn skip_final_copy(mut cameras: Query<&mut ExtractedCamera>) {
    for mut camera in &mut cameras {
        camera.output_mode = CameraOutputMode::Skip;
    }
}
