//! A zip archive of stored, uncompressed files.

/// 1980-01-01, the format's first day, so that equal lessons give equal archives.
const DATE: u16 = 0x21;
const VERSION: u16 = 10;

/// `files` are ASCII names with their contents, far below the format's 4 GB.
pub fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let (size, offset) = (content.len() as u32, zip.len() as u32);
        // The flags, the method, the time and the length of the extra field are all 0.
        let mut header = shorts(&[VERSION, 0, 0, 0, DATE]);
        header.extend(longs(&[crc32(content), size, size]));
        header.extend(shorts(&[name.len() as u16, 0]));

        zip.extend(b"PK\x03\x04");
        zip.extend(&header);
        zip.extend(name.as_bytes());
        zip.extend(*content);

        directory.extend(b"PK\x01\x02");
        directory.extend(shorts(&[VERSION]));
        directory.extend(&header);
        // No comment, the first disk, and no attributes.
        directory.extend(shorts(&[0, 0, 0]));
        directory.extend(longs(&[0, offset]));
        directory.extend(name.as_bytes());
    }
    let (count, directory_offset) = (files.len() as u16, zip.len() as u32);
    zip.extend(&directory);
    zip.extend(b"PK\x05\x06");
    zip.extend(shorts(&[0, 0, count, count]));
    zip.extend(longs(&[directory.len() as u32, directory_offset]));
    zip.extend(shorts(&[0]));
    zip
}

fn shorts(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn longs(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn crc32(bytes: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    let mut crc = u32::MAX;
    for byte in bytes {
        crc ^= u32::from(*byte);
        for _ in 0..8 {
            crc = if crc & 1 == 1 { (crc >> 1) ^ POLYNOMIAL } else { crc >> 1 };
        }
    }
    !crc
}
