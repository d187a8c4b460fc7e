//! A writer for NBT in both byte orders. The NBT crates have only Java's, and would double the download.

use hangtime::glam::IVec3;

const BYTE: u8 = 1;
const SHORT: u8 = 2;
pub(super) const INT: u8 = 3;
const LONG: u8 = 4;
const BYTE_ARRAY: u8 = 7;
const STRING: u8 = 8;
pub(super) const LIST: u8 = 9;
pub(super) const COMPOUND: u8 = 10;
const INT_ARRAY: u8 = 11;
const LONG_ARRAY: u8 = 12;

pub(super) struct Nbt {
    bytes: Vec<u8>,
    little_endian: bool,
}

impl Nbt {
    /// A file whose root compound is called `name`.
    pub(super) fn file(name: &str, little_endian: bool, body: &dyn Fn(&mut Self)) -> Vec<u8> {
        let mut nbt = Self { bytes: Vec::new(), little_endian };
        nbt.compound(name, body);
        nbt.bytes
    }

    /// The low `size` bytes of a number, with no tag: a payload.
    pub(super) fn raw(&mut self, value: i64, size: usize) {
        let (little, big) = (value.to_le_bytes(), value.to_be_bytes());
        self.bytes.extend_from_slice(if self.little_endian { &little[..size] } else { &big[8 - size..] });
    }

    /// Names are all ASCII, where Java's modified UTF-8 is no different.
    fn text(&mut self, text: &str) {
        self.raw(text.len() as i64, 2);
        self.bytes.extend_from_slice(text.as_bytes());
    }

    fn tag(&mut self, id: u8, name: &str) -> &mut Self {
        self.bytes.push(id);
        self.text(name);
        self
    }

    pub(super) fn byte(&mut self, name: &str, value: bool) {
        self.tag(BYTE, name).raw(value.into(), 1);
    }

    pub(super) fn short(&mut self, name: &str, value: i32) {
        self.tag(SHORT, name).raw(value.into(), 2);
    }

    pub(super) fn int(&mut self, name: &str, value: i32) {
        self.tag(INT, name).raw(value.into(), 4);
    }

    pub(super) fn long(&mut self, name: &str, value: i64) {
        self.tag(LONG, name).raw(value, 8);
    }

    pub(super) fn string(&mut self, name: &str, value: &str) {
        self.tag(STRING, name).text(value);
    }

    pub(super) fn byte_array(&mut self, name: &str, values: &[u8]) {
        self.tag(BYTE_ARRAY, name).raw(values.len() as i64, 4);
        self.bytes.extend_from_slice(values);
    }

    pub(super) fn long_array(&mut self, name: &str, values: &[u64]) {
        self.tag(LONG_ARRAY, name).raw(values.len() as i64, 4);
        values.iter().for_each(|&value| self.raw(value as i64, 8));
    }

    pub(super) fn int_array(&mut self, name: &str, value: IVec3) {
        self.tag(INT_ARRAY, name).raw(3, 4);
        (0..3).for_each(|axis| self.raw(value[axis].into(), 4));
    }

    pub(super) fn int_list(&mut self, name: &str, value: IVec3) {
        self.list(name, INT, 3, &|nbt, axis| nbt.raw(value[axis].into(), 4));
    }

    pub(super) fn compound(&mut self, name: &str, body: &dyn Fn(&mut Self)) {
        body(self.tag(COMPOUND, name));
        self.bytes.push(0);
    }

    pub(super) fn list(&mut self, name: &str, id: u8, count: usize, item: &dyn Fn(&mut Self, usize)) {
        self.tag(LIST, name).items(id, count, item);
    }

    pub(super) fn empty_list(&mut self, name: &str) {
        self.list(name, COMPOUND, 0, &|_, _| {});
    }

    /// A list's payload, as one list inside another needs.
    pub(super) fn items(&mut self, id: u8, count: usize, item: &dyn Fn(&mut Self, usize)) {
        self.bytes.push(id);
        self.raw(count as i64, 4);
        for index in 0..count {
            item(self, index);
            self.bytes.extend((id == COMPOUND).then_some(0));
        }
    }
}
