//! Copying frames back from the graphics adapter, while it draws the next.

use std::sync::mpsc::{self, Receiver};

use anyhow::Context;
use bevy::{
    prelude::*,
    render::{
        render_resource::{
            Buffer, BufferAsyncError, BufferDescriptor, BufferUsages, MapMode, PollType,
            TexelCopyBufferInfo, TexelCopyBufferLayout, Texture,
        },
        renderer::{RenderDevice, RenderQueue},
    },
};
use image::RgbaImage;

pub(super) struct Readback {
    device: RenderDevice,
    pixels: UVec2,
    /// The buffers of frames that have been read.
    spare_buffers: Vec<Buffer>,
}

/// A frame that the adapter may still be drawing.
pub(super) struct PendingFrame {
    buffer: Buffer,
    /// Waits for this frame, and for none after it.
    wait: PollType,
    mapped: Receiver<Result<(), BufferAsyncError>>,
}

impl Readback {
    pub fn new(device: RenderDevice, pixels: UVec2) -> Self {
        Self {
            device,
            pixels,
            spare_buffers: Vec::new(),
        }
    }

    /// The bytes in a row of a buffer, which the adapter pads.
    fn stride(&self) -> usize {
        RenderDevice::align_copy_bytes_per_row(self.pixels.x as usize * 4)
    }

    fn new_buffer(&self) -> Buffer {
        self.device.create_buffer(&BufferDescriptor {
            label: None,
            size: self.stride() as u64 * u64::from(self.pixels.y),
            usage: BufferUsages::MAP_READ | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// Asks for a copy of `texture`, as it is once the work in `queue` is done.
    pub fn start(&mut self, texture: &Texture, queue: &RenderQueue) -> PendingFrame {
        let buffer = self
            .spare_buffers
            .pop()
            .unwrap_or_else(|| self.new_buffer());
        let copy = TexelCopyBufferInfo {
            buffer: &buffer,
            layout: TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(self.stride() as u32),
                rows_per_image: None,
            },
        };
        let mut commands = self.device.create_command_encoder(&default());
        commands.copy_texture_to_buffer(texture.as_image_copy(), copy, texture.size());
        let wait = PollType::Wait {
            submission_index: Some(queue.submit([commands.finish()])),
            timeout: None,
        };
        let (sender, mapped) = mpsc::channel();
        buffer.map_async(MapMode::Read, .., move |result| drop(sender.send(result)));
        PendingFrame {
            buffer,
            wait,
            mapped,
        }
    }

    pub fn finish(&mut self, frame: PendingFrame) -> anyhow::Result<RgbaImage> {
        let polled = self.device.poll(frame.wait);
        polled.context("the graphics adapter stopped answering")?;
        let mapped = frame.mapped.recv()?;
        mapped.context("the frame could not be read back")?;
        let mut bytes = Vec::with_capacity(self.stride() * self.pixels.y as usize);
        for row in frame.buffer.get_mapped_range(..).chunks(self.stride()) {
            bytes.extend_from_slice(&row[..self.pixels.x as usize * 4]);
        }
        frame.buffer.unmap();
        self.spare_buffers.push(frame.buffer);
        RgbaImage::from_raw(self.pixels.x, self.pixels.y, bytes)
            .context("the frame has the wrong size")
    }
}
