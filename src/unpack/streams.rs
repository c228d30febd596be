//! Deals the bytes of a WebAssembly module into streams by their kind, and gathers them again.
//!
//! Opcodes, locals, offsets and so on each have patterns of their own, and pack a tenth smaller
//! apart. Both directions take the same [`Walk`], which chooses each byte's stream from the bytes
//! before it. So what it misreads only packs worse, and any bytes come back as they were.

#[derive(Clone, Copy)]
enum Stream {
    Opcodes,
    LocalsRead,
    LocalsWritten,
    Offsets,
    Constants,
    WideConstants,
    Callees,
    Labels,
    Sizes,
    Declarations,
    Other,
}

const STREAMS: usize = Stream::Other as usize + 1;

/// The streams, each after its length.
pub fn deal(module: &[u8]) -> Vec<u8> {
    let mut streams = [const { Vec::new() }; STREAMS];
    let mut bytes = module.iter().copied();
    walk(|stream| bytes.next().inspect(|&byte| streams[stream as usize].push(byte)));

    let mut dealt = Vec::new();
    for stream in streams {
        dealt.extend((stream.len() as u32).to_le_bytes());
        dealt.extend(stream);
    }
    dealt
}

/// `None` if `dealt` is cut short.
pub fn gather(mut dealt: &[u8]) -> Option<Vec<u8>> {
    let mut module = Vec::with_capacity(dealt.len());
    let mut streams = [[].as_slice(); STREAMS];
    for stream in &mut streams {
        let (length, rest) = dealt.split_first_chunk()?;
        (*stream, dealt) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    }
    walk(|stream| {
        streams[stream as usize].split_off_first().copied().inspect(|&byte| module.push(byte))
    });
    Some(module)
}

/// Asks `next` for each byte of a module, and tells it the byte's stream, until it has no more.
fn walk(next: impl FnMut(Stream) -> Option<u8>) {
    Walk { next, position: 0 }.module();
}

struct Walk<Next> {
    next: Next,
    position: u64,
}

impl<Next: FnMut(Stream) -> Option<u8>> Walk<Next> {
    fn module(&mut self) -> Option<()> {
        const HEADER: u32 = 8;
        const CODE_SECTION: u8 = 10;
        self.bytes(Stream::Other, HEADER)?;
        loop {
            let (section, size) = (self.byte(Stream::Other)?, self.number(Stream::Other)?);
            match section {
                CODE_SECTION => (0..self.number(Stream::Other)?).try_for_each(|_| self.function()),
                _ => self.bytes(Stream::Other, size),
            }?;
        }
    }

    fn function(&mut self) -> Option<()> {
        let size = self.number(Stream::Sizes)?;
        let end = self.position + u64::from(size);
        for _ in 0..self.number(Stream::Declarations)? {
            // How many locals, and of which type.
            self.numbers(&[Stream::Declarations; 2])?;
        }
        while self.position < end {
            self.instruction()?;
        }
        Some(())
    }

    fn instruction(&mut self) -> Option<()> {
        use Stream::*;
        match self.byte(Opcodes)? {
            // block, loop, if; global.get to table.set; ref.null; the prefix of memory.copy
            0x02..=0x04 | 0x23..=0x26 | 0xd0 | 0xfc => self.numbers(&[Opcodes]),
            // br, br_if
            0x0c | 0x0d => self.numbers(&[Labels]),
            // br_table
            0x0e => (0..=self.number(Labels)?).try_for_each(|_| self.numbers(&[Labels])),
            // call
            0x10 => self.numbers(&[Callees]),
            // call_indirect
            0x11 => self.numbers(&[Opcodes, Opcodes]),
            // local.get
            0x20 => self.numbers(&[LocalsRead]),
            // local.set, local.tee
            0x21 | 0x22 => self.numbers(&[LocalsWritten]),
            // Loads and stores. The alignment mostly follows from the opcode.
            0x28..=0x3e => self.numbers(&[Opcodes, Offsets]),
            // i32.const, i64.const, f32.const, f64.const
            0x41 => self.numbers(&[Constants]),
            0x42 => self.numbers(&[WideConstants]),
            0x43 => self.bytes(WideConstants, 4),
            0x44 => self.bytes(WideConstants, 8),
            _ => Some(()),
        }
    }

    fn numbers(&mut self, streams: &[Stream]) -> Option<()> {
        streams.iter().try_for_each(|&stream| self.number(stream).map(drop))
    }

    /// The low 32 bits of a number in LEB128.
    fn number(&mut self, stream: Stream) -> Option<u32> {
        let (mut number, mut shift) = (0, 0_u32);
        loop {
            let byte = self.byte(stream)?;
            number |= u32::from(byte & 0x7f).unbounded_shl(shift);
            shift = shift.saturating_add(7);
            if byte < 0x80 {
                return Some(number);
            }
        }
    }

    fn bytes(&mut self, stream: Stream, count: u32) -> Option<()> {
        (0..count).try_for_each(|_| self.byte(stream).map(drop))
    }

    fn byte(&mut self, stream: Stream) -> Option<u8> {
        self.position += 1;
        (self.next)(stream)
    }
}
