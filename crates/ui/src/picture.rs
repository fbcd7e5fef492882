//! Turning a picture on the director's disk into one that a flight can keep.

use leptos::prelude::{document, window};
use model::desk::Picture;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

/// The longer side, in pixels: the first that makes a small enough picture.
const SIDES: [f64; 3] = [1600.0, 1100.0, 700.0];

/// It is drawn afresh, which also leaves behind where and when a photograph was taken.
pub async fn read(file: &File) -> Result<Picture, &'static str> {
    let decoded = async { JsFuture::from(window().create_image_bitmap_with_blob(file)?).await };
    let image: ImageBitmap = decoded.await.map_err(|_| "choose a PNG, JPEG or WebP picture")?.unchecked_into();
    let redraw = |side: f64| -> Result<String, JsValue> {
        let scale = (side / f64::from(image.width().max(image.height()))).min(1.0);
        let [width, height] = [image.width(), image.height()].map(|pixels| (f64::from(pixels) * scale).ceil());
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        // What was transparent is paper, or black ink on it could not be read.
        context.set_fill_style_str("white");
        context.fill_rect(0.0, 0.0, width, height);
        context.draw_image_with_image_bitmap_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        canvas.to_data_url_with_type("image/jpeg")
    };
    SIDES
        .into_iter()
        .find_map(|side| redraw(side).ok()?.try_into().ok())
        .ok_or("that picture cannot be made small enough")
}
