//! The inner loop. It does the common cases of the common instructions, and leaves the rest, and
//! every error, to [`Machine::step`].

use super::thread::{Caller, Ending};
use super::{Machine, Scalar};
use crate::code::{Code, Holder, Near, Op, WINDOW};
use crate::heap::Heap;
use crate::journal::Scope;
use crate::operator::{Operator, Test, Unary};
use crate::recorder::CellKey;
use crate::value::Value::{self, Bool, Char, Float, Int};

/// The work of making a cell, beyond running its body.
const CELL_WORK: i32 = 20;
const NOTE_WORK: i32 = 4;

#[inline(always)]
fn window(stack: &mut [Value], base: usize) -> &mut [Value; WINDOW] {
    stack[base..].first_chunk_mut().expect("a call reserves its registers")
}

#[inline(always)]
fn key_at(regs: &[Value; WINDOW], arguments: &[Near; 3], arity: usize) -> Option<CellKey> {
    CellKey::new(
        arity,
        #[inline(always)]
        |axis| arguments[axis].int(regs),
    )
}

#[inline(always)]
fn item<T>(items: &[T], index: i64) -> Option<&T> {
    items.get(Heap::position(index, items.len())?)
}

/// Two numbers as floats, if one is a float and the other converts exactly.
#[inline(always)]
fn floats(a: &Value, b: &Value) -> Option<(f64, f64)> {
    match (a, b) {
        (&Float(a), &Float(b)) => Some((a, b)),
        (&Float(a), &Int(b)) => Some((a, i32::try_from(b).ok()?.into())),
        (&Int(a), &Float(b)) => Some((i32::try_from(a).ok()?.into(), b)),
        _ => None,
    }
}

#[inline(always)]
fn passes(test: Test, a: &Value, b: &Value) -> Option<bool> {
    match (a, b) {
        (&Int(a), &Int(b)) => Some(test.passes(a, b)),
        (&Char(a), &Char(b)) => Some(test.passes(a, b)),
        _ => None,
    }
}

/// The common cases of [`Op::Calculate`].
#[inline(always)]
fn calculated(op: Operator, a: &Value, b: &Value, scalar: Scalar) -> Option<Value> {
    Some(match (*a, *b, scalar) {
        (Int(a), Int(b), Scalar::Whole(width)) => Int(width.kept(match op {
            Operator::Div if b > 0 => a / b,
            Operator::Mod if b > 0 => a % b,
            Operator::LShift | Operator::RShift if b >= width.bits.into() => return None,
            _ => Heap::small_arithmetic(op, a, b)?,
        })?),
        (Bool(a), Bool(b), _) if op == Operator::BitOr => Bool(a | b),
        (Float(a), Float(b), Scalar::Double) if op == Operator::Div => Float(a / b),
        _ => return None,
    })
}

/// The common cases of [`Op::Convert`].
#[inline(always)]
fn converted(value: &Value, to: Scalar) -> Option<Value> {
    Some(match (*value, to) {
        (Int(int), Scalar::Whole(width)) => Int(width.kept(int)?),
        (Bool(flag), Scalar::Whole(_)) => Int(flag.into()),
        (Char(letter), Scalar::Whole(_)) if letter.is_ascii() => Int(letter as i64),
        (Int(int), Scalar::Bool) => Bool(int != 0),
        (Int(int), Scalar::Double) => Float(int as f64),
        (Bool(_), Scalar::Bool) | (Float(_), Scalar::Double) => *value,
        _ => return None,
    })
}

impl Machine {
    /// Runs until the fuel is spent or an instruction needs more than this loop can do. Returns the
    /// fuel left, and that instruction.
    // One function, so that the state of the loop stays in the processor's registers.
    #[inline(never)]
    pub(super) fn run_fast<const IS_WATCHED: bool>(
        &mut self,
        code: &Code,
        mut fuel: i32,
    ) -> (i32, Option<Op>) {
        let Self { heap, recorder, journal, globals, thread, limits, descent, .. } = self;
        let (ops, globals) = (&code.ops[..], &mut globals[..]);
        let room = thread.room();
        let (stack, frames) = (&mut thread.stack[..], &mut thread.frames);
        let (mut pc, mut base, mut function) = (thread.pc, thread.base, thread.function);
        let mut regs = window(stack, base);

        let is_stuck = loop {
            macro_rules! reg {
                ($reg:expr) => {
                    regs[usize::from($reg)]
                };
            }
            // Unwraps an option, or else leaves the instruction to the slow path.
            macro_rules! fast {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => break true,
                    }
                };
            }
            macro_rules! require {
                ($condition:expr) => {
                    if !$condition {
                        break true;
                    }
                };
            }
            macro_rules! load {
                ($dst:expr, $value:expr) => {{
                    let value = $value;
                    require!(!value.is_unbound());
                    reg!($dst) = *value;
                }};
            }
            macro_rules! jump {
                ($to:expr, $work:expr) => {{
                    fuel -= $work as i32;
                    pc = $to;
                    if fuel <= 0 {
                        break false;
                    }
                }};
            }
            macro_rules! arithmetic {
                ($dst:expr, $a:expr, $b:expr, $of_ints:expr, $operator:tt) => {
                    match ($a, $b) {
                        (&Int(a), &Int(b)) => reg!($dst) = Int(fast!($of_ints(a, b))),
                        (&Int(a), &Bool(b)) => reg!($dst) = Int(fast!($of_ints(a, b.into()))),
                        (a, b) => {
                            let (a, b) = fast!(floats(a, b));
                            reg!($dst) = Float(a $operator b);
                        }
                    }
                };
            }
            macro_rules! whole {
                ($dst:expr, $a:expr, $b:expr, $width:expr, $of_ints:expr) => {{
                    let (&Int(a), &Int(b)) = (&reg!($a), &reg!($b)) else { break true };
                    reg!($dst) = Int(fast!($width.kept(fast!($of_ints(a, b)))));
                }};
            }
            macro_rules! extreme {
                ($dst:expr, $a:expr, $b:expr, $beats:tt) => {
                    match (&reg!($a), &reg!($b)) {
                        (&Int(a), &Int(b)) => reg!($dst) = Int(if b $beats a { b } else { a }),
                        (Value::Unbound, _) => reg!($dst) = reg!($b),
                        (a, b) => {
                            let (a, b) = fast!(floats(a, b));
                            reg!($dst) = reg!(if b $beats a { $b } else { $a });
                        }
                    }
                };
            }
            // An item is copied whole. Put together from parts, it would stall whatever reads it next.
            macro_rules! item {
                ($dst:expr, $of:expr, $index:expr) => {
                    match *$of {
                        Value::List(id) | Value::Tuple(id) => {
                            reg!($dst) = *fast!(item(&heap.sequences[id], $index))
                        }
                        Value::Str(id) => {
                            reg!($dst) = Char(*fast!(item(&heap.strings[id], $index)))
                        }
                        _ => break true,
                    }
                };
            }
            macro_rules! captured {
                ($index:expr) => {
                    &heap.variables[heap.functions[function].captures[$index as usize]]
                };
            }

            let op = &ops[pc as usize];
            if IS_WATCHED {
                let container = match *op {
                    Op::GlobalItem { slot, .. } => globals[slot as usize],
                    Op::CapturedItem { capture, .. } => *captured!(capture),
                    _ => Value::None,
                };
                descent.see(pc, *op, regs, container, heap);
            }
            pc += 1;
            match *op {
                Op::Move { dst, src } => reg!(dst) = reg!(src),
                Op::Int { dst, value } => reg!(dst) = Int(value.into()),
                Op::Clear { dst } => reg!(dst) = Value::Unbound,
                Op::Check { src } => require!(!reg!(src).is_unbound()),
                Op::Global { dst, slot } => load!(dst, &globals[slot as usize]),
                Op::Captured { dst, index } => load!(dst, captured!(index)),
                Op::Shared { dst, variable } => {
                    let Value::Variable(id) = reg!(variable) else { break true };
                    load!(dst, &heap.variables[id]);
                }
                Op::SetGlobal { src, slot, .. } => {
                    require!(!heap.is_watched);
                    globals[slot as usize] = reg!(src);
                }
                Op::SetShared { src, variable, .. } => {
                    let Value::Variable(id) = reg!(variable) else { break true };
                    require!(!heap.is_watched);
                    heap.variables[id] = reg!(src);
                }

                Op::Add { dst, a, b, .. } => {
                    arithmetic!(dst, &reg!(a), &reg!(b), i64::checked_add, +)
                }
                Op::Sub { dst, a, b, .. } => {
                    arithmetic!(dst, &reg!(a), &reg!(b), i64::checked_sub, -)
                }
                Op::Mul { dst, a, b, .. } => {
                    arithmetic!(dst, &reg!(a), &reg!(b), Heap::small_product, *)
                }
                Op::AddInt { dst, a, value } => {
                    arithmetic!(dst, &reg!(a), &Int(value.into()), i64::checked_add, +);
                }
                Op::SubInt { dst, a, value } => {
                    arithmetic!(dst, &reg!(a), &Int(value.into()), i64::checked_sub, -);
                }
                Op::Binary { op: operator, dst, a, b, .. } => {
                    let (&Int(a), &Int(b)) = (&reg!(a), &reg!(b)) else { break true };
                    reg!(dst) = Int(fast!(Heap::small_arithmetic(operator, a, b)));
                }
                Op::Unary { op: operator, dst, a } => {
                    reg!(dst) = match (operator, &reg!(a)) {
                        (Unary::Minus, &Int(a)) => Int(fast!(a.checked_neg())),
                        (Unary::Minus, &Float(a)) => Float(-a),
                        (Unary::Not, &Bool(a)) => Bool(!a),
                        _ => break true,
                    };
                }
                Op::Compare { op, dst, a, b } => {
                    let test = fast!(Test::new(op, true));
                    reg!(dst) = Bool(fast!(passes(test, &reg!(a), &reg!(b))));
                }
                Op::Min { dst, a, b } => extreme!(dst, a, b, <),
                Op::Max { dst, a, b } => extreme!(dst, a, b, >),

                Op::Jump { to } => pc = to,
                Op::Loop { to } => jump!(to, pc - to),
                Op::JumpIf { src, when, to } => {
                    let is_true = match reg!(src) {
                        Bool(flag) => flag,
                        Int(int) => int != 0,
                        _ => break true,
                    };
                    if is_true == when {
                        pc = to;
                    }
                }
                Op::JumpIfBound { src, to } => {
                    if !reg!(src).is_unbound() {
                        pc = to;
                    }
                }
                Op::JumpCompare { a, b, test, to } => {
                    if fast!(passes(test, &reg!(a), &reg!(b))) {
                        pc = to;
                    }
                }
                Op::JumpCompareInt { a, value, test, to } => {
                    let Int(a) = reg!(a) else { break true };
                    if test.passes(a, value.into()) {
                        pc = to;
                    }
                }
                Op::StartRange { at } => {
                    let bounds = &regs[at.into()..];
                    require!(matches!(bounds, [Int(_), Int(_), Int(step), ..] if *step != 0));
                }
                Op::NextInRange { at, dst, to } => {
                    let [Int(next), Int(stop), Int(step), ..] = &mut regs[at.into()..] else {
                        break true;
                    };
                    let number = *next;
                    if if *step > 0 { number < *stop } else { number > *stop } {
                        *next = number.saturating_add(*step);
                        reg!(dst) = Int(number);
                        jump!(to, pc - to);
                    }
                }
                Op::StartLoop { at } => {
                    require!(matches!(reg!(at), Value::List(_) | Value::Tuple(_)));
                    regs[usize::from(at) + 1] = Int(0);
                }
                Op::Next { at, dst, to } => {
                    let [Value::List(id) | Value::Tuple(id), Int(position), ..] =
                        &mut regs[at.into()..]
                    else {
                        break true;
                    };
                    if let Some(&item) = heap.sequences[*id].get(*position as usize) {
                        *position += 1;
                        reg!(dst) = item;
                        jump!(to, pc - to);
                    }
                }

                Op::Item { dst, of, index } => {
                    let Int(index) = reg!(index) else { break true };
                    item!(dst, &reg!(of), index);
                }
                Op::GlobalItem { dst, index, slot } => {
                    let index = fast!(index.int(regs));
                    item!(dst, &globals[slot as usize], index);
                }
                Op::CapturedItem { dst, index, capture } => {
                    let index = fast!(index.int(regs));
                    item!(dst, captured!(capture), index);
                }
                Op::SetItem { of, index, src } => {
                    let (&Value::List(id), &Int(index)) = (&reg!(of), &reg!(index)) else {
                        break true;
                    };
                    require!(!heap.is_watched);
                    let items = &mut heap.sequences[id];
                    let position = fast!(Heap::position(index, items.len()));
                    items[position] = reg!(src);
                }
                Op::Append { list, src } => {
                    let Value::List(id) = reg!(list) else { break true };
                    let items = &mut heap.sequences[id];
                    require!(items.len() < items.capacity());
                    items.push(reg!(src));
                    heap.bytes += size_of::<Value>();
                }
                Op::Unpack { src, first, count, star: None } => {
                    let (Value::List(id) | Value::Tuple(id)) = reg!(src) else { break true };
                    let items = &heap.sequences[id];
                    require!(items.len() == usize::from(count));
                    regs[first.into()..][..items.len()].copy_from_slice(items);
                }

                Op::Sum { dst, a, b, width } => whole!(dst, a, b, width, i64::checked_add),
                Op::Difference { dst, a, b, width } => whole!(dst, a, b, width, i64::checked_sub),
                Op::Product { dst, a, b, width } => whole!(dst, a, b, width, Heap::small_product),
                Op::SumInt { dst, a, value, width } => {
                    let Int(a) = reg!(a) else { break true };
                    reg!(dst) = Int(fast!(width.kept(fast!(a.checked_add(value.into())))));
                }
                Op::Calculate { op, dst, a, b, scalar } => {
                    reg!(dst) = fast!(calculated(op, &reg!(a), &reg!(b), scalar))
                }
                Op::Convert { dst, src, to, .. } => reg!(dst) = fast!(converted(&reg!(src), to)),
                Op::Count { a, step, width, b, test, to } => {
                    let (&Int(last), &Int(bound)) = (&reg!(a), &reg!(b)) else { break true };
                    let next = fast!(width.kept(fast!(last.checked_add(step.into()))));
                    reg!(a) = Int(next);
                    if test.passes(next, bound) {
                        jump!(to, pc - to);
                    }
                }
                Op::Length { dst, of } => {
                    reg!(dst) = Value::count(match reg!(of) {
                        Value::List(id) => heap.sequences[id].len(),
                        Value::Str(id) => heap.strings[id].len(),
                        _ => break true,
                    });
                }
                Op::At { dst, of, index, .. } => {
                    let position = fast!(usize::try_from(fast!(index.int(regs))).ok());
                    match reg!(of) {
                        Value::List(id) | Value::Tuple(id) => {
                            let item = fast!(heap.sequences[id].get(position));
                            require!(!matches!(item, Value::Unbound | Value::Unmade(_)));
                            reg!(dst) = *item;
                        }
                        Value::Str(id) => reg!(dst) = Char(*fast!(heap.strings[id].get(position))),
                        _ => break true,
                    }
                }
                Op::SetAt { of, index, src, .. } => {
                    let (&Value::List(id), &Int(index)) = (&reg!(of), &reg!(index)) else {
                        break true;
                    };
                    require!(!heap.is_watched);
                    *fast!(heap.sequences[id].get_mut(fast!(usize::try_from(index).ok()))) =
                        reg!(src);
                }
                Op::Resolve { at } => require!(!matches!(reg!(at), Value::Pointer(_))),
                Op::Field { dst, of, position } => {
                    let Value::Instance(id) = reg!(of) else { break true };
                    load!(dst, &heap.dicts[id].pair_at(position).1);
                }
                Op::SetField { of, src, position } => {
                    let Value::Instance(id) = reg!(of) else { break true };
                    require!(!heap.is_watched);
                    heap.dicts[id].set_at(position, reg!(src));
                }

                Op::Recall { dst, callee, ref arguments, skips } => {
                    let callee = match callee {
                        Holder::Global(slot) => &globals[usize::from(slot)],
                        Holder::Captured(index) => captured!(index),
                    };
                    let after = pc + u32::from(skips);
                    if let Value::Function(callee) = *callee
                        && recorder.fast_owner == Some(callee)
                        && let Some(key) = key_at(regs, arguments, recorder.arity)
                        && let Some(value) = recorder.read(key, after)
                    {
                        (reg!(dst), pc) = (value, after);
                    }
                }
                Op::Call { dst, at, count } => {
                    let Value::Function(callee) = reg!(at) else { break true };
                    let first = usize::from(at) + 1;
                    let mut new_cell = None;
                    if recorder.fast_owner == Some(callee) {
                        let arguments = &regs[first..];
                        require!(count == recorder.parameters && recorder.has_fixed(arguments));
                        let key = fast!(recorder.key_of(arguments));
                        if let Some(id) = recorder.find(key) {
                            let cell = &recorder.cells[id as usize];
                            load!(dst, &cell.value);
                            recorder.note_read(id, key, cell.depth, pc);
                            continue;
                        }
                        require!(recorder.cells.len() < limits.cells);
                        require!(key.is_within_limit());
                        new_cell = Some(key);
                    } else {
                        require!(heap.functions[callee].plain_arity == Some(count));
                    }
                    require!(base + first < room);
                    let ending = if new_cell.is_some() { Ending::Cell } else { Ending::Plain };
                    frames.push(Caller { pc, base: base as u32, function, dst, ending });
                    (base, function) = (base + first, callee);
                    regs = window(stack, base);
                    if let Some(key) = new_cell {
                        recorder.begin(key, regs);
                        fuel -= CELL_WORK;
                    }
                    let proto = &code.protos[heap.functions[callee].proto as usize];
                    for local in count..proto.cleared {
                        reg!(local) = Value::Unbound;
                    }
                    jump!(proto.entry, proto.length);
                    if !recorder.index.is_ready() {
                        break false;
                    }
                }
                Op::Return { src } => {
                    let (value, caller) = (reg!(src), *fast!(frames.last()));
                    require!(matches!(caller.ending, Ending::Plain | Ending::Cell));
                    if caller.ending == Ending::Cell {
                        recorder.finish(value, heap.keep(value), caller.pc);
                    }
                    frames.pop();
                    (base, function) = (caller.base as usize, caller.function);
                    regs = window(stack, base);
                    reg!(caller.dst) = value;
                    jump!(caller.pc, 4);
                }

                Op::Note { note } => {
                    let scope = &mut Scope { plan: &code.plan, heap, frame: base };
                    journal.note(&code.plan.notes[note as usize], regs, scope);
                    fuel -= NOTE_WORK;
                }
                Op::Mark { dst } => reg!(dst) = journal.mark(),
                Op::Under { test, is_met } => journal.under(&reg!(test), is_met),
                Op::Open { site } => journal.open_expression(site),
                Op::Close { src } => journal.close_expression(&reg!(src), heap),
                Op::Operand { src, site } => journal.operand(site, &reg!(src), heap),
                Op::Pass { counter, id } => journal.pass(id, counter, regs, heap),
                // A watcher must see each `Item`.
                Op::QuickRow { .. } | Op::QuickRead { .. } if IS_WATCHED => {}
                Op::QuickRow { dst, skips, ref reach } => {
                    if let Some(row) = journal.row_quickly(reach, regs, heap) {
                        (reg!(dst), pc) = (Value::List(row), pc + u32::from(skips));
                    }
                }
                Op::QuickRead { dst, skips, ref reach, site } => {
                    if let Some(value) = journal.read_quickly(reach, site, regs, heap) {
                        (reg!(dst), pc) = (*value, pc + u32::from(skips));
                    } else if let Some(letter) = journal.letter_quickly(reach, site, regs, heap) {
                        (reg!(dst), pc) = (Char(letter), pc + u32::from(skips));
                    }
                }
                Op::QuickWrite { src, skips, ref reach, writing } => {
                    if journal.write_quickly(reach, &reg!(src), writing, regs, heap).is_some() {
                        pc += u32::from(skips);
                    }
                }
                _ => break true,
            }
        };
        (thread.pc, thread.base, thread.function) = (pc, base, function);
        (fuel, is_stuck.then(|| ops[pc as usize - 1]))
    }
}
