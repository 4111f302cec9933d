//! Values that nobody can guess.

use shared::record::Id;

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub fn id() -> Id {
    Id::from_bytes(bytes())
}
