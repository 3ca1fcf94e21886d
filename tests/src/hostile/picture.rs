//! A campaign's pictures. The input's choice picks the name, and so the size that is wanted.

use callout_content::Source;
use callout_content::internal::edit::Catalogue;
use callout_screens::internal::Canvas;
use callout_screens::internal::engine::gfx::Blit;

use super::input::{Depth, Input};

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const SIGNATURE_BYTES: usize = 8;

const FILES: [(&str, &str, &[u8]); 3] = [
    ("door/manager", "aseprite", include_bytes!("../../fixtures/lisbon/art/door/manager.aseprite")),
    (
        "door/whiskers/moustache",
        "png",
        include_bytes!("../../fixtures/lisbon/art/door/whiskers/moustache.png"),
    ),
    ("rig/horizon", "png", include_bytes!("../../fixtures/lisbon/art/rig/horizon.png")),
];

pub(super) fn read(input: Input<'_>) -> Option<()> {
    let (&(name, extension, _), mut bytes) = (input.pick(&FILES), input.body.to_vec());
    if input.depth != Depth::Raw && extension == "png" {
        mend_checksums(&mut bytes);
    }
    let draft = Source::default().with_file(&format!("art/{name}.{extension}"), bytes).draft();
    let image = Catalogue::drawn(&draft, name)?;
    Canvas::new(&mut [0; 64 * 64], 64, 0).image(&image, -3, -3, Blit::PLAIN);
    Some(())
}

/// Gives each whole chunk of a PNG file the checksum that it should have.
fn mend_checksums(file: &mut [u8]) -> Option<()> {
    let mut rest = file.get_mut(SIGNATURE_BYTES..)?;
    loop {
        let (length, after) = rest.split_first_chunk_mut()?;
        let (chunk, after) =
            after.split_at_mut_checked(4 + u32::from_be_bytes(*length) as usize)?;
        let checksum;
        (checksum, rest) = after.split_first_chunk_mut()?;
        *checksum = CRC.checksum(chunk).to_be_bytes();
    }
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    FILES.iter().enumerate().map(|(choice, file)| Depth::Sealed.input(choice, file.2)).collect()
}
