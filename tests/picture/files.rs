//! Kinds of file, limits, damage and transparency.

use std::io::Cursor;

use fastrand::Rng;
use image::codecs::gif::GifEncoder;
use image::{DynamicImage, Frame, ImageFormat, imageops};
use sudoku_calc::grid::Grid;
use sudoku_calc::picture::{MAX_BYTES, Picture, PictureError, is_picture};
use sudoku_calc::solver::Deadline;
use sudoku_calc::text::Language;
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;

use crate::common::EASY;
use crate::scene::{App, Device, Scene};

const FORMATS: [ImageFormat; 6] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Tiff];

fn scene() -> Scene {
    App { device: Device::Phone, cell: 36.0, selected: None, ..App::new(0) }.screenshot()
}

fn grid_in(picture: Result<Picture, PictureError>) -> Result<Grid, PictureError> {
    Ok(picture?.read(&Deadline::never())?.puzzle.shown())
}

/// The JPEG file with an Exif segment that holds a rotation tag and then `rest`.
fn tagged(jpeg: &[u8], orientation: u8, rest: &[u8]) -> Vec<u8> {
    let exif = [b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation, 0, 0, 0, 0, 0, 0][..], rest]
        .concat();
    [&jpeg[..2], &[0xff, 0xe1], &(exif.len() as u16 + 2).to_be_bytes(), &exif, &jpeg[2..]].concat()
}

/// The scene twice.
fn animated_png() -> Vec<u8> {
    let (still, (width, height)) = (scene().file(ImageFormat::Png), scene().image.dimensions());
    let chunk = |parts: &[&[u8]]| {
        let (body, mut sum) = (parts.concat(), flate2::Crc::new());
        sum.update(&body);
        [&(body.len() as u32 - 4).to_be_bytes()[..], &body, &sum.sum().to_be_bytes()].concat()
    };
    let control =
        |number: u32| chunk(&[b"fcTL", [number, width, height].map(u32::to_be_bytes).as_flattened(), &[0; 14]]);
    let (header, data, end) = (&still[..33], &still[33..still.len() - 12], &still[still.len() - 12..]);
    let (two_frames, second) =
        (chunk(&[b"acTL\0\0\0\x02\0\0\0\0"]), chunk(&[b"fdAT\0\0\0\x02", &data[8..data.len() - 4]]));
    [header, &two_frames, &control(0), data, &control(1), &second, end].concat()
}

fn riff_chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}

/// A WebP file of this size, with these flags and then these chunks.
fn extended_webp(size: &[u8], flags: u8, chunks: &[u8]) -> Vec<u8> {
    let header = riff_chunk(b"VP8X", &[&[flags, 0, 0, 0], size].concat());
    riff_chunk(b"RIFF", &[b"WEBP", &header[..], chunks].concat())
}

/// The scene twice.
fn animated_webp() -> Vec<u8> {
    let scene = scene();
    let size = [scene.image.width(), scene.image.height()].map(|side| (side - 1).to_le_bytes()[..3].to_vec()).concat();
    let frame =
        riff_chunk(b"ANMF", &[&[0; 6], &size[..], &[100, 0, 0, 2], &scene.file(ImageFormat::WebP)[12..]].concat());
    extended_webp(&size, 2, &[riff_chunk(b"ANIM", &[0; 6]), frame.repeat(2)].concat())
}

/// A BigTIFF file of one strip. The `tags` go over those of an uncompressed grey picture.
fn tiff_of((width, height): (u32, u32), strip: &[u8], tags: &[(Tag, &[u16])]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new_big(&mut file).unwrap();
    let mut page = encoder.image_directory().unwrap();
    let start = page.write_data(strip).unwrap();
    page.write_tag(Tag::StripOffsets, start).unwrap();
    for (tag, value) in
        [(Tag::ImageWidth, width), (Tag::ImageLength, height), (Tag::StripByteCounts, strip.len() as u32)]
    {
        page.write_tag(tag, value).unwrap();
    }
    for &(tag, values) in [(Tag::BitsPerSample, &[8][..]), (Tag::PhotometricInterpretation, &[1])].iter().chain(tags) {
        page.write_tag(tag, values).unwrap();
    }
    page.finish().unwrap();
    file.into_inner()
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
    let mut pages = TiffEncoder::new(&mut tiff).unwrap();
    for _ in 0..2 {
        pages.write_image::<colortype::RGB8>(image.width(), image.height(), &image).unwrap();
    }
    let frame = Frame::new(DynamicImage::from(image).into_rgba8());
    GifEncoder::new_with_speed(&mut gif, 30).encode_frames([frame.clone(), frame]).unwrap();
    let remarks = |file: &[u8]| Picture::decode(file).unwrap().read_page(&Deadline::never()).unwrap().remarks;
    for file in [tiff.into_inner(), gif, animated_png(), animated_webp()] {
        assert!(remarks(&file)[0].to_string().contains("only the first"));
    }
    for format in FORMATS {
        assert_eq!(remarks(&scene().file(format)), [], "{format:?}");
    }
}

#[test]
fn a_tiff_gives_the_same_pixels_however_it_stores_them() {
    use Tag::{BitsPerSample, ColorMap, FillOrder, PhotometricInterpretation as Meaning, SamplesPerPixel};
    let shown = |strip: &[u8], tags: &[(Tag, &[u16])]| {
        let rgba = Picture::decode(&tiff_of((3, 2), strip, tags))?.preview(3).rgba;
        Ok(Vec::from_iter(rgba.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]])))
    };
    let greys = [0_u8, 85, 170, 255, 170, 0];
    let (expected, two_bits) = (Ok(greys.map(|grey| [grey; 3]).to_vec()), [0b0001_1000, 0b1110_0000]);
    assert_eq!(shown(&greys, &[]), expected);
    assert_eq!(shown(&greys.map(u8::reverse_bits), &[(FillOrder, &[2])]), expected);
    assert_eq!(shown(&[0x05, 0xa0, 0xfa, 0x00], &[(BitsPerSample, &[4])]), expected);
    assert_eq!(shown(&two_bits.map(|byte: u8| !byte), &[(BitsPerSample, &[2]), (Meaning, &[0])]), expected);
    assert_eq!(shown(greys.map(|grey| [0, !grey]).as_flattened(), &[(SamplesPerPixel, &[2])]), expected);

    let palette = [0xffff, 0, 0, 0, 0, 0xffff, 0, 0, 0, 0, 0xffff, 0];
    let [red, green, blue] = [[255, 0, 0], [0, 255, 0], [0, 0, 255]];
    let tags = [(BitsPerSample, &[2][..]), (Meaning, &[3]), (ColorMap, &palette)];
    assert_eq!(shown(&two_bits, &tags), Ok(vec![red, green, blue, [0; 3], blue, red]));
    let tags = [(SamplesPerPixel, &[3][..]), (Meaning, &[6]), (Tag::ChromaSubsampling, &[1, 1])];
    assert_eq!(shown(&[76, 84, 255].repeat(6), &tags), Ok(vec![[254, 0, 0]; 6]));
    assert_eq!(shown(&[0; 18], &[(SamplesPerPixel, &[3]), (Meaning, &[8])]), Err(PictureError::UnusualTiff));
}

#[test]
fn a_tiff_is_known_whatever_its_first_pixels_are() {
    // Here a Canon's raw file has the letters CR.
    for start in [b"II*\0\x10\0\0\0CR\x02\0", b"II*\0\x10\0\0\0C\0\0\0", b"MM\0+\0\x08\0\0\0\0\0\0"] {
        assert_eq!(Picture::decode(start).unwrap_err(), PictureError::Damaged);
    }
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

/// Our own picture of the easy puzzle, 300 pixels wide and 340 high, which libheif cut into tiles and stored on its side.
const HEIC: &[u8] = include_bytes!("../fixtures/pictures/tiled-and-turned.heic");

#[test]
fn a_heic_photo_is_put_together_and_turned_upright() {
    assert_eq!(Picture::decode(HEIC).unwrap().size(), [300, 340]);
    assert_eq!(grid_in(Picture::decode(HEIC)), Ok(EASY.parse().unwrap()));
}

#[test]
fn a_heic_photo_that_is_cut_short_or_too_large_is_refused() {
    for length in (16..HEIC.len()).step_by(499) {
        assert_eq!(Picture::decode(&HEIC[..length]).unwrap_err(), PictureError::Damaged, "{length}");
    }
    let sides = [340_u32, 300].map(u32::to_be_bytes).concat();
    let mut huge = HEIC.to_vec();
    for at in memchr::memmem::find_iter(HEIC, &sides) {
        huge[at..at + 8].copy_from_slice(&[20_000_u32; 2].map(u32::to_be_bytes).concat());
    }
    assert_eq!(Picture::decode(&huge).unwrap_err(), PictureError::TooManyPixels { width: 20_000, height: 20_000 });
}

#[test]
fn other_kinds_are_refused_by_name() {
    let starts: [(&[u8], &str); 3] = [
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "AVIF"),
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
fn a_frame_that_is_larger_than_its_header_says_is_held_to_the_limit() {
    let (small, side) = (Scene::of(image::RgbImage::new(8, 8)), 11_000_u16);
    let resized = |format: ImageFormat, before: &[u8], side: [u8; 2]| {
        let mut file = small.file(format);
        let at = memchr::memmem::find(&file, before).unwrap() + before.len();
        file[at..at + 4].copy_from_slice(&side.repeat(2));
        file
    };
    let gif = resized(ImageFormat::Gif, b",\0\0\0\0", side.to_le_bytes());
    let jpeg = resized(ImageFormat::Jpeg, b"\xff\xc0\0\x11\x08", side.to_be_bytes());
    let lossy = [&b"\0\0\0\x9d\x01\x2a"[..], &side.to_le_bytes().repeat(2)].concat();
    let webp = extended_webp(&[7, 0, 0, 7, 0, 0], 0, &riff_chunk(b"VP8 ", &lossy));
    for file in [gif, webp, tiff_of((8, 8), &jpeg, &[(Tag::Compression, &[7])])] {
        assert_eq!(Picture::decode(&file).unwrap_err(), PictureError::TooManyPixels { width: 11_000, height: 11_000 });
    }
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
