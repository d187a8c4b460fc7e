//! A tiny WebAssembly module that unpacks the large one from LZMA in base64.
//!
//! Browsers have gzip built in, but LZMA makes the download a fifth smaller. Published decoders would give a good
//! part of that back, and one in JavaScript is done before the engine has warmed to it.
//! The input is the build's own, so nothing here reports damage.

#![cfg(target_arch = "wasm32")]
#![no_std]

mod bits;
mod lzma;

use core::arch::wasm32;

const PAGE: usize = 1 << 16;

/// Adds at least `length` bytes to the memory, and gives their address.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> usize {
    wasm32::memory_grow::<0>(length.div_ceil(PAGE)) * PAGE
}

/// Fills `output` from the base64 `text`.
///
/// # Safety
///
/// Each address and length must be those of its own call to [`reserve`].
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(text: *mut u8, text_length: usize, output: *mut u8, output_length: usize) {
    use core::slice::from_raw_parts_mut;
    // SAFETY: reserved memory is zeroed, and is nobody else's.
    let (text, output) =
        unsafe { (from_raw_parts_mut(text, text_length), from_raw_parts_mut(output, output_length)) };
    lzma::unpack(from_base64(text), output);
}

/// Decodes in place. Padding becomes bytes past the end of the stream, which are never read.
fn from_base64(text: &mut [u8]) -> &[u8] {
    let mut digits = [0; 256];
    for (digit, letter) in (0..).zip(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") {
        digits[usize::from(*letter)] = digit;
    }
    for group in 0..text.len() / 4 {
        let bits = text[4 * group..][..4]
            .iter()
            .fold(0_u32, |bits, &letter| bits << 6 | digits[usize::from(letter)]);
        text[3 * group..][..3].copy_from_slice(&bits.to_be_bytes()[1..]);
    }
    text
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    wasm32::unreachable()
}
