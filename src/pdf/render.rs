//! Drawing the pages, one ahead of their reader. The renderer cannot be interrupted, so it has a thread of its own,
//! which is simply left behind if the user cancels or a page takes too long.

use std::f64::consts::FRAC_PI_2;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning, TransformExt};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{Pdf, PdfData};
use hayro::kurbo::{Affine, Rect};
use hayro::vello_cpu::{Pixmap, RenderContext, Resources, color};
use hayro::{RenderCache, RenderSettings};

use super::error::PdfError;
use super::integrity;
use super::pixels::Pixels;
use super::survey::Survey;
use crate::solver::Deadline;

/// A page is drawn with so many pixels, which is 200 to the inch for A4.
const USUAL_PIXELS: f64 = 4e6;
/// A larger sheet gets two pixels to the point, up to so many and so long a side.
const MOST_PIXELS: f64 = 16e6;
const LONGEST_SIDE: f64 = 16_000.0;
/// The renderer keeps all that it has unpacked, so the file is opened afresh after so many pages or bytes.
const PAGES_AT_ONCE: usize = 50;
const BYTES_AT_ONCE: usize = 30_000_000;
/// No sound page takes nearly so long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Rendered {
    pub(super) survey: Survey,
    /// `None` if the page shows only grids that came with their data.
    pub(super) pixels: Option<Pixels>,
}

pub(super) struct Renderer {
    pub(super) page_count: usize,
    pages: Receiver<Result<Rendered, PdfError>>,
}

impl Renderer {
    pub(super) fn start(bytes: Vec<u8>, deadline: &Deadline) -> Result<Self, PdfError> {
        let ((tell_count, count), (hand_in, pages)) = (mpsc::sync_channel(1), mpsc::sync_channel(0));
        let work = move || {
            let data = PdfData::from(bytes);
            let count = integrity::open(data.clone()).map(|pdf| pdf.pages().len());
            if tell_count.send(count.clone()).is_ok() {
                render_all(&data, count.unwrap_or(0), &hand_in);
            }
        };
        // If there is no thread, the channel is closed. Objects may be nested hundreds deep.
        let _ = thread::Builder::new().name("pdf".into()).stack_size(32 << 20).spawn(work);
        Ok(Self { page_count: wait_for(&count, deadline)??, pages })
    }

    /// The inner error is about this page alone.
    pub(super) fn next_page(&self, deadline: &Deadline) -> Result<Result<Rendered, PdfError>, PdfError> {
        wait_for(&self.pages, deadline)
    }
}

fn wait_for<T>(receiver: &Receiver<T>, deadline: &Deadline) -> Result<T, PdfError> {
    let start = Instant::now();
    while !deadline.has_passed() {
        match receiver.recv_timeout(Duration::from_millis(20)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Disconnected) => return Err(PdfError::Damaged),
            Err(RecvTimeoutError::Timeout) if start.elapsed() > PATIENCE => return Err(PdfError::TooSlow),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Err(PdfError::Stopped)
}

fn render_all(data: &PdfData, count: usize, hand_in: &SyncSender<Result<Rendered, PdfError>>) -> Option<()> {
    let mut number = 0;
    while number < count {
        let pdf = Pdf::new(data.clone()).ok()?;
        let (cache, mut unpacked) = (RenderCache::new(), 0);
        for page in pdf.pages().get(number..)?.iter().take(PAGES_AT_ONCE) {
            number += 1;
            let rendered = panic::catch_unwind(AssertUnwindSafe(|| render(page, number, &cache)));
            hand_in.send(rendered.unwrap_or(Err(PdfError::DamagedPage(number)))).ok()?;
            unpacked += page.page_stream().map_or(0, <[u8]>::len);
            if unpacked > BYTES_AT_ONCE {
                break;
            }
        }
    }
    Some(())
}

/// Draws a page, turned so that most of its text is upright.
fn render<'a>(page: &'a Page<'a>, number: usize, cache: &RenderCache<'a>) -> Result<Rendered, PdfError> {
    let (width, height) = page.render_dimensions();
    let paper = Rect::new(0.0, 0.0, width.into(), height.into());
    let scale_for = |pixels: f64| (pixels / paper.area()).sqrt();
    let scale =
        scale_for(USUAL_PIXELS).max(2.0).min(scale_for(MOST_PIXELS)).min(LONGEST_SIDE / paper.size().max_side());
    let survey_turned = |quarters: usize| {
        let turn = Affine::rotate(FRAC_PI_2 * quarters as f64) * Affine::scale(scale);
        let sheet = turn.transform_rect_bbox(paper);
        let transform = (turn * page.initial_transform(true).to_kurbo()).then_translate(-sheet.origin().to_vec2());
        let sheet = sheet.size().ceil().to_rect();
        Survey::of(page, number, transform, sheet).map(|survey| (survey, transform, sheet))
    };
    let (mut survey, transform, sheet) = match survey_turned(0)? {
        (survey, ..) if survey.turns_to_upright() > 0 => survey_turned(survey.turns_to_upright())?,
        upright => upright,
    };
    if survey.has_only_own_grids() {
        return Ok(Rendered { survey, pixels: None });
    }

    let (tell, warnings) = mpsc::channel();
    let warn = move |warning| _ = tell.send(warning);
    let settings = InterpreterSettings { warning_sink: Arc::new(warn), ..InterpreterSettings::default() };
    let (width, height) = (sheet.width() as u16, sheet.height() as u16);
    let (mut context, mut pixmap) = (RenderContext::new(width, height), Pixmap::new(width, height));
    context.set_paint(color::palette::css::WHITE);
    context.fill_rect(&sheet);
    // Hinting would move the letters from where the survey has them.
    let drawing = RenderSettings { hinting: false, force_image_interpolation: true, ..RenderSettings::default() };
    hayro::render_into(page, cache, &settings, &drawing, &mut context, transform);
    context.flush();
    context.render(&mut pixmap, &mut Resources::default());
    for warning in warnings.try_iter() {
        match warning {
            InterpreterWarning::ImageDecodeFailure => return Err(PdfError::DamagedPage(number)),
            InterpreterWarning::UnsupportedFont => survey.lacks_a_font = true,
            _ => {}
        }
    }
    let pixels = Pixels { size: [width.into(), height.into()], rgba: pixmap.data_as_u8_slice().to_vec() };
    Ok(Rendered { survey, pixels: Some(pixels) })
}
