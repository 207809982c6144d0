//! Packing many coverage masks into a few textures, so that their sprites are drawn in batches.

use bevy::prelude::*;

use super::textures::sharp_texture;

/// The side of a full page, which is the largest texture that WebGL2 promises.
pub(super) const PAGE_SIDE: u32 = 2048;

/// The opacity of each pixel of a rectangle, row by row.
pub(super) struct Mask {
    pub size: UVec2,
    pub opacities: Vec<u8>,
}

/// Where a mask is kept. A page is freed when no slot and no sprite holds it.
#[derive(Clone)]
pub(super) struct Slot {
    pub page: Handle<Image>,
    pub corner: Vec2,
    /// Sprites are sorted by this number, because a change of texture ends a batch.
    pub page_number: u32,
}

/// Puts the masks on new pages, numbered from `page_count`, and returns a slot for each.
pub(super) fn pack(
    mut masks: &[Mask],
    page_count: &mut u32,
    images: &mut Assets<Image>,
) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(masks.len());
    while !masks.is_empty() {
        let corners = fill_page(masks);
        let (on_page, rest) = masks.split_at(corners.len());
        let page = images.add(draw_page(on_page, &corners));
        slots.extend(corners.iter().map(|corner| Slot {
            page: page.clone(),
            corner: corner.as_vec2(),
            page_number: *page_count,
        }));
        *page_count += 1;
        masks = rest;
    }
    slots
}

/// The corners of as many masks as fit on a page in rows. The first always does, however large.
fn fill_page(masks: &[Mask]) -> Vec<UVec2> {
    let mut corners = Vec::new();
    let mut next = UVec2::ZERO;
    let mut bottom = 0;
    for Mask { size, .. } in masks {
        if next.x + size.x > PAGE_SIDE {
            next = UVec2::new(0, bottom);
        }
        if next.y + size.y > PAGE_SIDE && !corners.is_empty() {
            break;
        }
        corners.push(next);
        next.x += size.x;
        bottom = bottom.max(next.y + size.y);
    }
    corners
}

/// A page is white, so that a sprite's colour tints it, and no larger than its masks need.
fn draw_page(masks: &[Mask], corners: &[UVec2]) -> Image {
    let placed = masks.iter().zip(corners);
    let far_corners = placed.clone().map(|(mask, corner)| corner + mask.size);
    let size = far_corners.fold(UVec2::ONE, UVec2::max);
    let mut pixels = vec![[255; 4]; size.element_product() as usize];
    for (mask, corner) in placed {
        for (y, row) in (corner.y..).zip(mask.opacities.chunks(mask.size.x as usize)) {
            let start = (y * size.x + corner.x) as usize;
            for (pixel, &opacity) in pixels[start..].iter_mut().zip(row) {
                pixel[3] = opacity;
            }
        }
    }
    sharp_texture(size, pixels.into_flattened())
}
