//! Replaces the hashes in the names that a WASM module imports from its bindings with counts.
//!
//! wasm-bindgen ends each name with 16 random hexadecimal digits, to tell apart those that are otherwise
//! alike. No compression shrinks them, and both files have them, which adds 5 KB to a first visit. A count
//! of the same length does the same job, and leaves every offset in the module as it is.

use std::collections::HashMap;

const PREFIX: &[u8] = b"__wbg_";
const DIGITS: usize = 16;

pub fn renumber(wasm: &mut [u8], bindings: &mut [u8]) {
    // The hashes that each name has been seen with. A hash's count is its place among them.
    let mut seen: HashMap<Vec<u8>, Vec<Vec<u8>>> = HashMap::new();
    for file in [wasm, bindings] {
        for word in file.split_mut(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_') {
            // In the module, the byte before a name is its length, which may happen to be a letter.
            let Some(start) = word.windows(PREFIX.len()).position(|window| window == PREFIX) else {
                continue;
            };
            let Some((name, hash)) = word[start..].split_last_chunk_mut::<DIGITS>() else { continue };
            if !name.ends_with(b"_") || !hash.iter().all(u8::is_ascii_hexdigit) {
                continue;
            }
            let hashes = seen.entry(name.to_vec()).or_default();
            let count = hashes.iter().position(|known| known == hash).unwrap_or_else(|| {
                hashes.push(hash.to_vec());
                hashes.len() - 1
            });
            hash.copy_from_slice(format!("{count:0DIGITS$x}").as_bytes());
        }
    }
}
