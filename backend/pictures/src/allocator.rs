//! Makes freed pictures leave the process.
//!
//! By default glibc raises its thresholds to fit the blocks that it sees, and then keeps up to 64 MB of
//! freed memory for each thread: in a burst of photos, about 100 MB that no budget knows of.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "the allocator's settings have no safe interface")]
pub fn return_large_blocks() {
    // SAFETY: `mallopt` takes two integers and the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 << 20);
    }
}

/// Other allocators need no telling.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
