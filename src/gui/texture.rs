//! The picture on show, kept on the graphics card from frame to frame.

use std::any::Any;
use std::sync::{Arc, Weak};

use eframe::egui::{Color32, ColorImage, Id, Rect, TextureFilter, TextureHandle, TextureOptions, Ui, pos2};

use crate::picture::Pixels;

/// Only one picture is on show at a time. The weak pointer tells whose it is, without keeping that in memory.
#[derive(Clone)]
struct Uploaded {
    owner: Weak<dyn Any + Send + Sync>,
    texture: TextureHandle,
}

/// Paints `pixels`, which belong to `owner` and do not change, over `rect`.
pub(super) fn paint<T: Any + Send + Sync>(ui: &Ui, owner: &Arc<T>, pixels: &Pixels, rect: Rect) {
    let id = Id::unique("picture");
    let known = ui.data(|data| data.get_temp::<Uploaded>(id));
    let uploaded =
        known.filter(|known| std::ptr::addr_eq(known.owner.as_ptr(), Arc::as_ptr(owner))).unwrap_or_else(|| {
            let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            let image = ColorImage::from_rgba_unmultiplied(pixels.size, &pixels.rgba);
            let owner: Weak<T> = Arc::downgrade(owner);
            Uploaded { owner, texture: ui.ctx().load_texture("picture", image, options) }
        });
    ui.painter().image(uploaded.texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    ui.data_mut(|data| data.insert_temp(id, uploaded));
}
