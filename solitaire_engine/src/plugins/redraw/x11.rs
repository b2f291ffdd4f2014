//! Without a graphics card, sends the changed areas straight to the X server.
//!
//! A swap chain would copy and send the whole window each time, which costs more than the drawing.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        Extract, Render, RenderSystems,
        renderer::{RenderAdapterInfo, RenderDevice, RenderQueue},
        view::{ExtractedWindows, ViewTarget},
    },
};
use wgpu::{DeviceType, TextureFormat};
use winit::raw_window_handle::RawWindowHandle;
use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::{
        Event,
        xproto::{
            ChangeWindowAttributesAux, ConnectionExt, CreateGCAux, EventMask, ImageFormat,
            ImageOrder,
        },
    },
    rust_connection::RustConnection,
};

use super::passes::{AreasToDraw, SkipsSwapChain};

/// Nothing else limits how often an animation is drawn.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
/// Room for the header of a request.
const HEADER_BYTES: usize = 64;

pub fn add_to(render_app: &mut SubApp) {
    render_app.add_systems(ExtractSchedule, release_swap_chain_on_exit);
    render_app.add_systems(Render, connect.in_set(RenderSystems::Prepare));
    render_app
        .add_systems(Render, send.in_set(RenderSystems::Cleanup).run_if(resource_exists::<Canvas>));
}

/// The game's window, on a connection of our own.
#[derive(Resource)]
struct Canvas {
    connection: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
    last_sent: Instant,
}

/// The swap chain's texture is taken once and never shown, and wgpu panics if it outlives its window.
fn release_swap_chain_on_exit(mut exits: Extract<MessageReader<AppExit>>, mut commands: Commands) {
    if exits.read().count() > 0 {
        commands.insert_resource(ExtractedWindows::default());
    }
}

fn connect(
    windows: Res<ExtractedWindows>,
    adapter: Res<RenderAdapterInfo>,
    mut has_tried: Local<bool>,
    mut commands: Commands,
) {
    let Some(window) = windows.values().next().filter(|_| !*has_tried) else { return };
    *has_tried = true;
    if let RawWindowHandle::Xlib(handle) = window.handle.get_window_handle()
        && adapter.device_type == DeviceType::Cpu
        && let Ok(Some(canvas)) = Canvas::open(handle.window as u32)
    {
        commands.insert_resource(canvas);
        commands.insert_resource(SkipsSwapChain);
    }
}

fn send(
    mut canvas: ResMut<Canvas>,
    target: Single<&ViewTarget>,
    to_draw: Res<AreasToDraw>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut commands: Commands,
) {
    let picture = target.main_texture();
    let whole = vec![URect::new(0, 0, picture.width(), picture.height())];
    let sent = canvas.was_uncovered().and_then(|was_uncovered| {
        let areas = to_draw.0.as_ref().filter(|_| !was_uncovered).unwrap_or(&whole);
        areas.iter().try_for_each(|&area| canvas.put(area, &read(picture, area, &device, &queue)?))
    });
    if let Err(error) = sent {
        warn!("using the swap chain from now on: {error}");
        commands.remove_resource::<Canvas>();
        commands.remove_resource::<SkipsSwapChain>();
    }
    sleep(SHORTEST_FRAME.saturating_sub(canvas.last_sent.elapsed()));
    canvas.last_sent = Instant::now();
}

/// The pixels of `area`, row by row, as blue, green, red and alpha.
fn read(
    picture: &wgpu::Texture,
    area: URect,
    device: &RenderDevice,
    queue: &RenderQueue,
) -> Result<Vec<u8>> {
    let stride = RenderDevice::align_copy_bytes_per_row(4 * area.width() as usize);
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: stride as u64 * u64::from(area.height()),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let origin = wgpu::Origin3d { x: area.min.x, y: area.min.y, z: 0 };
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride as u32), ..default() };
    let mut encoder = device.create_command_encoder(&default());
    encoder.copy_texture_to_buffer(
        wgpu::TexelCopyTextureInfo { origin, ..picture.as_image_copy() },
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        wgpu::Extent3d { width: area.width(), height: area.height(), depth_or_array_layers: 1 },
    );
    queue.submit([encoder.finish()]);
    let (mapped, result) = std::sync::mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = mapped.send(outcome));
    device.poll(wgpu::PollType::wait_indefinitely())?;
    result.try_recv()??;

    let rows = buffer.get_mapped_range(..);
    let rows: Vec<&[u8]> =
        rows.chunks(stride).map(|row| &row[..4 * area.width() as usize]).collect();
    let mut pixels = rows.concat();
    if picture.format().remove_srgb_suffix() == TextureFormat::Rgba8Unorm {
        for pixel in pixels.as_chunks_mut::<4>().0 {
            *pixel = [pixel[2], pixel[1], pixel[0], pixel[3]];
        }
    }
    Ok(pixels)
}

impl Canvas {
    /// Gives `None` if the window does not have the usual four bytes to a pixel.
    fn open(window: u32) -> Result<Option<Self>> {
        let (connection, _) = x11rb::connect(None)?;
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let setup = connection.setup();
        let is_usual = matches!(depth, 24 | 32)
            && setup.image_byte_order == ImageOrder::LSB_FIRST
            && setup.pixmap_formats.iter().any(|it| it.depth == depth && it.bits_per_pixel == 32);
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?.check()?;
        let exposures = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        connection.change_window_attributes(window, &exposures)?.check()?;
        Ok(is_usual.then(|| Self { connection, window, context, depth, last_sent: Instant::now() }))
    }

    /// Whether the server has lost a part of the picture since this was last asked.
    fn was_uncovered(&self) -> Result<bool> {
        // After any reply, the earlier pictures have been taken and the earlier events have come.
        self.connection.get_input_focus()?.reply()?;
        let mut was_uncovered = false;
        while let Some(event) = self.connection.poll_for_event()? {
            was_uncovered |= matches!(event, Event::Expose(_));
        }
        Ok(was_uncovered)
    }

    fn put(&self, area: URect, pixels: &[u8]) -> Result {
        let row_bytes = 4 * area.width() as usize;
        let most_rows =
            ((self.connection.maximum_request_bytes() - HEADER_BYTES) / row_bytes).max(1);
        for (index, rows) in pixels.chunks(most_rows * row_bytes).enumerate() {
            let (width, height) = (area.width() as u16, (rows.len() / row_bytes) as u16);
            let (x, y) = (area.min.x as i16, (area.min.y as usize + index * most_rows) as i16);
            let Self { window, context, depth, .. } = *self;
            self.connection.put_image(
                ImageFormat::Z_PIXMAP,
                window,
                context,
                width,
                height,
                x,
                y,
                0,
                depth,
                rows,
            )?;
        }
        Ok(self.connection.flush()?)
    }
}
