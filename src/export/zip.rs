//! A zip archive of stored, uncompressed files. A zip crate would add several times this to the download.

/// 1980-01-01, the format's first day, so that equal lessons give equal archives.
const DATE: u16 = 0x21;
const VERSION: u16 = 10;

/// `files` are ASCII names with their contents, far below the format's 4 GB.
pub fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let size = content.len() as u32;
        let header = [
            shorts(&[VERSION, 0, 0, 0, DATE]), // flags, method and time are 0
            longs(&[crc32(content), size, size]),
            shorts(&[name.len() as u16, 0]), // no extra field
        ]
        .concat();
        let placement = [shorts(&[0, 0, 0]), longs(&[0, zip.len() as u32])].concat(); // no comment, disk or attributes
        directory.extend(
            [b"PK\x01\x02", &shorts(&[VERSION])[..], &header, &placement, name.as_bytes()].concat(),
        );
        zip.extend([b"PK\x03\x04", &header[..], name.as_bytes(), content].concat());
    }
    let (count, extent) = (files.len() as u16, longs(&[directory.len() as u32, zip.len() as u32]));
    [&zip[..], &directory, b"PK\x05\x06", &shorts(&[0, 0, count, count]), &extent, &shorts(&[0])]
        .concat()
}

fn shorts(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn longs(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    !bytes.iter().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(*byte), shift))
}
