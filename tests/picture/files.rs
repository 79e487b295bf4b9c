//! Kinds of file, limits, damage and transparency.

use std::io::Cursor;

use fastrand::Rng;
use image::codecs::gif::GifEncoder;
use image::{DynamicImage, Frame, ImageFormat, imageops};
use sudoku_calc::grid::Grid;
use sudoku_calc::picture::{MAX_BYTES, Picture, PictureError, is_picture};
use sudoku_calc::solver::Deadline;
use sudoku_calc::text::Language;

use crate::common::EASY;
use crate::scene::{App, Device, Scene};

const FORMATS: [ImageFormat; 6] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Tiff];

fn scene() -> Scene {
    App { device: Device::Phone, cell: 36.0, selected: None, ..App::new(0) }.screenshot()
}

fn grid_in(picture: Result<Picture, PictureError>) -> Result<Grid, PictureError> {
    Ok(picture?.read(&Deadline::never())?.grid)
}

/// The JPEG file with an Exif segment that holds a rotation tag and then `rest`.
fn tagged(jpeg: &[u8], orientation: u8, rest: &[u8]) -> Vec<u8> {
    let exif = [b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation, 0, 0, 0, 0, 0, 0][..], rest]
        .concat();
    [&jpeg[..2], &[0xff, 0xe1], &(exif.len() as u16 + 2).to_be_bytes(), &exif, &jpeg[2..]].concat()
}

#[test]
fn every_kind_of_file_is_read() {
    let scene = scene();
    for format in FORMATS {
        let file = scene.file(format);
        assert!(is_picture(&file[..16]));
        assert_eq!(grid_in(Picture::decode(&file)), Ok(scene.truth.digits), "{format:?}");
    }
}

#[test]
fn further_pages_and_frames_are_not_dropped_without_a_word() {
    let image = scene().image;
    let (mut tiff, mut gif) = (Cursor::new(Vec::new()), Vec::new());
    let mut pages = tiff::encoder::TiffEncoder::new(&mut tiff).unwrap();
    for _ in 0..2 {
        pages.write_image::<tiff::encoder::colortype::RGB8>(image.width(), image.height(), &image).unwrap();
    }
    let frame = Frame::new(DynamicImage::from(image).into_rgba8());
    GifEncoder::new_with_speed(&mut gif, 30).encode_frames([frame.clone(), frame]).unwrap();
    let remarks = |file: &[u8]| Picture::decode(file).unwrap().read_page(&Deadline::never()).unwrap().remarks;
    for file in [tiff.into_inner(), gif] {
        assert!(remarks(&file)[0].to_string().contains("only the first"));
    }
    assert_eq!(remarks(&scene().file(ImageFormat::Tiff)), []);
}

#[test]
fn a_tiff_with_a_palette_is_not_called_damaged() {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(scene().image).into_luma8().write_to(&mut file, ImageFormat::Tiff).unwrap();
    let mut file = file.into_inner();
    // The tag that says what a pixel's value means: one short number, which is 1 for grey and 3 for a palette.
    let tag = file.windows(9).rposition(|entry| entry == [6, 1, 3, 0, 1, 0, 0, 0, 1]).unwrap();
    file[tag + 8] = 3;
    assert_eq!(Picture::decode(&file).unwrap_err(), PictureError::UnusualTiff);
}

#[test]
fn grey_and_deep_pictures_are_read() {
    let scene = scene();
    let image = DynamicImage::from(scene.image);
    for image in [DynamicImage::from(image.to_luma8()), image.to_luma_alpha16().into(), image.to_rgb16().into()] {
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, ImageFormat::Png).unwrap();
        assert_eq!(grid_in(Picture::decode(file.get_ref())), Ok(scene.truth.digits), "{:?}", image.color());
    }
}

#[test]
fn other_kinds_are_refused_by_name() {
    let starts: [(&[u8], &str); 3] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "AVIF"),
        (b"\xff\x0a\xfa\x7f\x01\x90\x08\x06", "JPEG XL"),
    ];
    for (start, kind) in starts {
        assert!(is_picture(start));
        let error = Picture::decode(start).unwrap_err();
        assert_eq!(error, PictureError::Unsupported(kind));
        assert!(Language::ALL.iter().all(|&language| error.message().text(language).contains(kind)));
    }
}

#[test]
fn text_is_not_a_picture() {
    for text in [EASY.as_bytes(), b"", b"BM puzzles of the week", b"\xff\xfe5\x003\0", b"RIFF\0\0\0\0WAVE"] {
        assert!(!is_picture(text));
        assert_eq!(Picture::decode(text).unwrap_err(), PictureError::NotAPicture);
    }
}

#[test]
fn a_rotation_tag_turns_the_picture_but_cannot_mislead_the_reading() {
    let scene = scene();
    let (width, height) = (scene.image.width() as usize, scene.image.height() as usize);
    let on_its_side = Scene::of(imageops::rotate270(&scene.image)).file(ImageFormat::Jpeg);
    for (jpeg, size) in [(on_its_side, [width, height]), (scene.file(ImageFormat::Jpeg), [height, width])] {
        let picture = Picture::decode(&tagged(&jpeg, 6, &[])).unwrap();
        assert_eq!(picture.size(), size);
        assert_eq!(grid_in(Ok(picture)), Ok(scene.truth.digits));
    }
}

#[test]
fn too_much_is_refused_from_the_header() {
    let mut jpeg = scene().file(ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[8000_u16.to_be_bytes(), 9000_u16.to_be_bytes()].concat());
    let error = Picture::decode(&jpeg).unwrap_err();
    assert_eq!(error, PictureError::TooManyPixels { width: 9000, height: 8000 });
    assert!(error.to_string().contains("9000 × 8000 pixels, more than the limit of 70 megapixels"), "{error}");

    let mut long = vec![0; MAX_BYTES + 1];
    long[..16].copy_from_slice(&jpeg[..16]);
    assert_eq!(Picture::decode(&long).unwrap_err(), PictureError::TooManyBytes);
    assert!(matches!(Picture::from_rgba(usize::MAX, 2, &[]), Err(PictureError::TooManyPixels { .. })));
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    let scene = scene();
    let with_thumbnail = tagged(&scene.file(ImageFormat::Jpeg), 1, &[0xff, 0xd8, 0xff, 0xd9]);
    for file in FORMATS.map(|format| scene.file(format)).into_iter().chain([with_thumbnail]) {
        for length in (16..file.len() - 32).step_by(file.len() / 23) {
            assert_eq!(Picture::decode(&file[..length]).unwrap_err(), PictureError::Damaged, "{length} bytes");
        }
    }
}

#[test]
fn what_follows_the_end_of_a_jpeg_is_ignored() {
    let file = [scene().file(ImageFormat::Jpeg), b"\xff\xe1 the film of a motion photo".to_vec()].concat();
    assert!(Picture::decode(&file).is_ok());
}

#[test]
fn a_corrupt_file_gives_a_picture_or_says_why_not() {
    let small = Scene::of(imageops::crop_imm(&scene().image, 0, 110, 90, 70).to_image());
    let (mut rng, mut damaged) = (Rng::with_seed(1), 0);
    for file in FORMATS.map(|format| small.file(format)) {
        for _ in 0..60 {
            let mut file = file.clone();
            let at = rng.usize(16..file.len());
            file[at] ^= rng.u8(1..);
            match grid_in(Picture::decode(&file)) {
                Err(PictureError::Damaged) => damaged += 1,
                Err(PictureError::NoGrid | PictureError::TooManyPixels { .. } | PictureError::UnusualTiff) => {}
                other => panic!("byte {at}: {other:?}"),
            }
        }
    }
    assert!(damaged >= 60, "{damaged}");
}

#[test]
fn raw_pixels_must_match_their_size() {
    for (width, height, bytes) in [(0, 0, 0), (0, 5, 0), (2, 2, 15), (2, 2, 17)] {
        assert_eq!(Picture::from_rgba(width, height, &vec![0; bytes]).unwrap_err(), PictureError::Damaged);
    }
}

#[test]
fn ink_on_a_transparent_ground_is_read() {
    let scene = scene();
    let greys = DynamicImage::from(scene.image).into_luma8();
    let ground = greys[(0, 0)][0];
    let pixels: [&dyn Fn(u8) -> [u8; 4]; 3] = [
        &|grey| [0, 0, 0, grey.abs_diff(ground)],
        &|grey| [255, 255, 255, grey.abs_diff(ground)],
        // No alpha at all, as some clipboards have it.
        &|grey| [grey, grey, grey, 0],
    ];
    for pixel in pixels {
        let rgba: Vec<u8> = greys.iter().flat_map(|&grey| pixel(grey)).collect();
        assert_eq!(
            grid_in(Picture::from_rgba(greys.width() as usize, greys.height() as usize, &rgba)),
            Ok(scene.truth.digits)
        );
    }
}

#[test]
fn a_preview_keeps_the_shape_and_colours_and_is_never_enlarged() {
    let row = [[255, 0, 0, 255].repeat(400), [0, 0, 255, 255].repeat(400)].concat();
    let picture = Picture::from_rgba(800, 200, &row.repeat(200)).unwrap();
    let preview = picture.preview(100);
    assert_eq!((preview.size, preview.rgba.len()), ([100, 25], 10_000));
    assert_eq!((&preview.rgba[..4], &preview.rgba[9996..]), (&[255, 0, 0, 255][..], &[0, 0, 255, 255][..]));
    assert_eq!(picture.preview(5000).size, [800, 200]);
    assert_eq!(picture.preview(0).size, [1, 1]);
}
