//! Reads a trie as `scripts/dictionary/pack.py` writes it: a byte for each node, in the trie's own order.

use super::{CAPACITY, END_SHIFT, LETTER_BITS, LINK_BIT, Trie, WORD_BIT};
use crate::words::Language;

/// Marks the last of some siblings.
const LAST_BIT: u32 = 0x80;

impl Trie {
    /// The trie at the start of the bytes, and the bytes after it. `None` if it is damaged or cut short.
    pub(in crate::words) fn unpack(language: Language, mut bytes: &[u8]) -> Option<(Self, &[u8])> {
        let count = number(&mut bytes).filter(|count| (1..CAPACITY).contains(count))?;
        // The nodes whose descendants others share, the most shared first, so that most links take a byte.
        let (mut shared, mut owner) = (Vec::new(), 0);
        for _ in 0..number(&mut bytes)? {
            owner = (owner + number(&mut bytes)?) % count;
            shared.push(owner);
        }
        let (heads, mut links) = bytes.split_at_checked(count)?;
        let mut nodes: Vec<u32> = Vec::with_capacity(count);
        // The nodes whose ends are not known yet, and whether each is the last of its siblings.
        let mut open: Vec<(usize, bool)> = Vec::new();
        for &head in heads {
            let head = u32::from(head);
            let (node, mut last) = (head & (LETTER_BITS | WORD_BIT), head & LAST_BIT != 0);
            if head & LINK_BIT == 0 {
                open.push((nodes.len(), last));
                nodes.push(node);
                continue;
            }
            let end = (nodes.len() as u32 + 1) << END_SHIFT;
            nodes.push(match number(&mut links)?.checked_sub(1) {
                None => node | end,
                Some(rank) => {
                    let owner = *shared.get(rank)?;
                    // Only to a finished branch, so that no search can go round in a circle.
                    nodes.get(owner).filter(|&owner| owner & LINK_BIT == 0 && owner >> END_SHIFT != 0)?;
                    node | LINK_BIT | (owner as u32) << END_SHIFT
                }
            });
            while last && let Some((parent, parent_is_last)) = open.pop() {
                nodes[parent] |= end;
                last = parent_is_last;
            }
        }
        open.is_empty().then_some((Self { language, nodes }, links))
    }
}

/// Takes a number of seven bits a byte, the lowest first. The high bit says that another byte follows.
fn number(bytes: &mut &[u8]) -> Option<usize> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *bytes.split_off_first()?;
        number |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
