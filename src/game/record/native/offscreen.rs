//! The game with no window, drawn one frame at a time on a fixed clock.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderApp,
        render_asset::RenderAssets,
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, CachedPipelineState, MapMode, PipelineCache,
            PollType, TexelCopyBufferInfo, TexelCopyBufferLayout, TextureFormat, TextureUsages,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};
use image::RgbaImage;

use crate::game::{
    model::{Action, Actions, Screen},
    platform::shell::{RenderFailure, engine, try_start},
};

/// Adds the game, with its camera, to an app that has an engine.
pub(crate) type AddGame = fn(&mut App);

pub(super) struct Offscreen {
    pub app: App,
    device: RenderDevice,
    target: Handle<Image>,
    pixels: UVec2,
    buffer: Buffer,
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
        let size = Self::stride(pixels) as u64 * u64::from(pixels.y);
        let buffer = device.create_buffer(&BufferDescriptor {
            label: None,
            size,
            usage: BufferUsages::MAP_READ | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });

        let mut image =
            Image::new_target_texture(pixels.x, pixels.y, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let target = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        let destination = RenderTarget::from(target.clone());
        app.add_systems(
            PostStartup,
            move |mut commands: Commands, camera: Single<Entity, With<Camera>>| {
                commands.entity(*camera).insert(destination.clone());
            },
        );
        let mut offscreen = Self {
            app,
            device,
            target,
            pixels,
            buffer,
        };
        offscreen.warm_up()?;
        Ok(offscreen)
    }

    /// The bytes in a row of the buffer, which the GPU pads.
    fn stride(pixels: UVec2) -> usize {
        RenderDevice::align_copy_bytes_per_row(pixels.x as usize * 4)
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

    /// Runs one frame and reads it back. Waiting for each frame means that none is lost or late.
    pub fn capture(&mut self) -> anyhow::Result<RgbaImage> {
        self.update()?;
        let world = self.app.sub_app(RenderApp).world();
        let stride = Self::stride(self.pixels);
        let images = world.resource::<RenderAssets<GpuImage>>();
        let image = images.get(&self.target);
        let texture = &image.context("the frame was not drawn")?.texture;
        let mut commands = self.device.create_command_encoder(&default());
        let layout = TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride as u32),
            rows_per_image: None,
        };
        let buffer = &self.buffer;
        let copy = TexelCopyBufferInfo { buffer, layout };
        commands.copy_texture_to_buffer(texture.as_image_copy(), copy, texture.size());
        world.resource::<RenderQueue>().submit([commands.finish()]);

        let (sender, mapped) = std::sync::mpsc::channel();
        buffer.map_async(MapMode::Read, .., move |result| drop(sender.send(result)));
        self.wait()?;
        mapped.recv()?.context("the frame could not be read back")?;
        let mut bytes = Vec::with_capacity(stride * self.pixels.y as usize);
        for row in buffer.get_mapped_range(..).chunks(stride) {
            bytes.extend_from_slice(&row[..self.pixels.x as usize * 4]);
        }
        buffer.unmap();
        RgbaImage::from_raw(self.pixels.x, self.pixels.y, bytes)
            .context("the frame has the wrong size")
    }
}
