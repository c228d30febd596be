//! What a front end tells the journal: the notes that it puts among the instructions, and what they
//! stand for in the source.

use dp::Span;
use dp::writes::{LoopRecord, WriteSite};

use crate::code::{Near, Reg};
use crate::trace::Site;

/// An index into [`Plan::names`].
pub type NameId = u32;

#[derive(Clone, Default)]
pub struct Plan {
    pub notes: Vec<Note>,
    pub names: Vec<Name>,
    pub sites: Vec<PlacedSite>,
    pub writes: Vec<PlannedWrite>,
    /// They have no passes yet.
    pub loops: Vec<LoopRecord>,
}

impl Plan {
    pub fn name_id(&mut self, name: Name) -> NameId {
        let known = self.names.iter().position(|other| *other == name).unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        });
        known as NameId
    }

    pub fn add_site(&mut self, site: PlacedSite) -> u32 {
        self.sites.push(site);
        self.sites.len() as u32 - 1
    }
}

/// A variable, or what a subscript starts from.
#[derive(Clone, PartialEq)]
pub struct Name {
    pub text: String,
    /// The function that it belongs to, by where that starts.
    pub function: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct PlacedSite {
    pub site: Site,
    /// Set if it reads a variable or an item.
    pub name: Option<NameId>,
    /// How many subscripts follow the name, and the last of them.
    pub level: usize,
    pub index: Span,
}

#[derive(Clone)]
pub struct PlannedWrite {
    pub site: WriteSite,
    pub name: NameId,
}

/// `of[index]`, which holds or is about to hold `src`.
#[derive(Clone, Copy)]
pub struct Access {
    pub of: Reg,
    pub index: Reg,
    pub src: Reg,
    pub name: NameId,
    /// Whether `of` is the name itself, and not a row of it.
    pub is_outermost: bool,
    /// Whether a container in `src` is a row of the table, and not the value of a cell.
    pub may_be_row: bool,
}

impl Access {
    /// `near` stands for the index, if that is not yet in its register.
    pub fn reach(self, near: Option<Near>) -> Option<Reach> {
        let Self { of, is_outermost, .. } = self;
        let index = near.unwrap_or(Near { reg: self.index, offset: 0 });
        Some(Reach { of, index, is_outermost, name: self.name.try_into().ok()? })
    }
}

/// What a short cut needs of an [`Access`], small enough to be part of an instruction.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub of: Reg,
    pub index: Near,
    pub is_outermost: bool,
    pub name: u16,
}

/// What goes on the tape for an item that was read.
#[derive(Clone, Copy, PartialEq)]
pub enum Taping {
    Nothing,
    /// Only a cell does. More subscripts follow, or it is being searched for.
    OnTheWay,
    Operand,
}

/// Which write this is, and the register that marks its working on the tape.
#[derive(Clone, Copy, Debug)]
pub struct Writing {
    pub write: u32,
    pub working: Option<Reg>,
    /// Whether the nearest loop around it may never end.
    pub is_in_while: bool,
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub name: NameId,
    /// Whether each call has one of its own, which no other function sees.
    pub is_private: bool,
}

/// Something to record. No note changes what the program does, and none can fail.
#[derive(Clone, Copy)]
pub enum Note {
    ReadVariable {
        variable: Variable,
        src: Reg,
        site: u32,
    },
    ReadItem {
        access: Access,
        site: u32,
        taping: Taping,
    },
    /// The same if `of` has that index or key, and otherwise an operand or nothing.
    ReadIfHeld {
        access: Access,
        site: u32,
        taping: Taping,
    },
    /// All of `of` is read, or the slice whose three bounds start at a register, to give `src`.
    ReadAll {
        of: Reg,
        bounds: Option<Reg>,
        src: Reg,
        name: NameId,
        site: u32,
    },

    WriteVariable {
        name: NameId,
        src: Reg,
        writing: Writing,
    },
    /// A variable gets a value that has no working.
    Forget {
        name: NameId,
    },
    /// It comes before the instruction that does it, as do the next two.
    WriteItem {
        access: Access,
        writing: Writing,
    },
    /// `src` is added to a set or a list: at the end, or at the index if `has_index`.
    Add {
        access: Access,
        has_index: bool,
        writing: Writing,
    },
    /// The same for each item of `src`.
    AddAll {
        access: Access,
        has_index: bool,
        writing: Writing,
    },
    /// If `src` is a container that has just been made, each of its items is a write.
    Made {
        src: Reg,
        name: NameId,
        writing: Writing,
    },
    /// The items of a list have just been moved about, as by `sort`.
    Moved {
        of: Reg,
        /// Every item was written, so looking at a long list costs no more than the change did.
        is_whole: bool,
        writing: Writing,
    },
    /// A list may just have lost its end, or a map or a set this key, or else any.
    Removed {
        of: Reg,
        key: Option<Reg>,
        writing: Writing,
    },
    Copied {
        from: Reg,
        to: Reg,
    },
    /// Two containers have exchanged their contents.
    Swapped {
        a: Reg,
        b: Reg,
    },

    StartLoop {
        id: u32,
    },
    /// A function starts. Its caller's working will step over all that it puts on the tape.
    Call {
        dst: Reg,
    },
    Return {
        call: Reg,
        working: Option<Reg>,
    },
    /// The expression at a mark is this call, which printed.
    Printed {
        working: Reg,
        call: Span,
    },
    /// The program ended on the expression at a mark.
    Result {
        working: Reg,
    },
}
