//! Large zeroed allocations that may be refused, on huge pages where the system has them.
#![allow(unsafe_code)]

use std::sync::atomic::AtomicU64;

#[cfg(feature = "native")]
pub(crate) struct Buffer(memmap2::MmapMut, usize);

#[cfg(feature = "native")]
impl Buffer {
    pub fn zeroed(bytes: usize) -> Option<Self> {
        // Linux aligns a mapping to huge pages only if its length is a multiple of theirs.
        const HUGE: usize = 2 << 20;
        let length = bytes.next_multiple_of(if bytes < HUGE { 8 } else { HUGE });
        let map = memmap2::MmapMut::map_anon(length).ok()?;
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self(map, bytes))
    }
}

#[cfg(not(feature = "native"))]
pub(crate) struct Buffer(Vec<u64>, usize);

#[cfg(not(feature = "native"))]
impl Buffer {
    pub fn zeroed(bytes: usize) -> Option<Self> {
        // Building a level and searching take smaller pieces, whose refusal would be the end.
        // WebAssembly's memory never shrinks, so room that was there once stays.
        const ROOM: usize = 24 << 20;
        let mut room = Vec::<u8>::new();
        let spare = if bytes > 1 << 20 { ROOM } else { 0 };
        room.try_reserve_exact(bytes.checked_add(spare)?).ok()?;
        drop(std::hint::black_box(room));
        let words = bytemuck::allocation::try_zeroed_vec(bytes.div_ceil(8)).ok()?;
        Some(Self(words, bytes))
    }
}

impl Buffer {
    #[cfg(feature = "native")]
    pub fn copy_of(values: &[i8]) -> Option<Self> {
        let mut copy = Self::zeroed(values.len())?;
        copy.values_mut().copy_from_slice(values);
        Some(copy)
    }

    pub fn values(&self) -> &[i8] {
        &bytemuck::cast_slice(&self.0)[..self.1]
    }

    pub fn values_mut(&mut self) -> &mut [i8] {
        &mut bytemuck::cast_slice_mut(&mut self.0)[..self.1]
    }
}

/// A buffer that threads share as atomic words.
pub(crate) struct AtomicWords {
    start: *const AtomicU64,
    count: usize,
    _owner: Buffer,
}

// SAFETY: the pointer is only ever used as a shared slice of atomics.
unsafe impl Send for AtomicWords {}
// SAFETY: as for `Send`.
unsafe impl Sync for AtomicWords {}

impl AtomicWords {
    pub fn zeroed(count: usize) -> Option<Self> {
        let mut buffer = Buffer::zeroed(count.checked_mul(8)?)?;
        let start = buffer.values_mut().as_mut_ptr().cast::<AtomicU64>();
        start.is_aligned().then_some(Self {
            start,
            count,
            _owner: buffer,
        })
    }

    #[inline]
    pub fn get(&self) -> &[AtomicU64] {
        // SAFETY: the memory is aligned, initialised, lives as long as `self`, does not move
        // with it, and is reached in no other way.
        unsafe { std::slice::from_raw_parts(self.start, self.count) }
    }
}

/// Maps a file that is only ever replaced whole, by renaming another over it.
#[cfg(feature = "native")]
pub(crate) fn map_file(file: &std::fs::File) -> std::io::Result<memmap2::Mmap> {
    // SAFETY: no Zerna process writes to a file once it has its final name.
    unsafe { memmap2::MmapOptions::new().populate().map(file) }
}

/// Maps a new file of `length` zeros for writing, if the disk's space can be reserved first:
/// a write through a map has no way to report a full disk.
#[cfg(feature = "native")]
pub(crate) fn map_reserved(file: &std::fs::File, length: usize) -> Option<memmap2::MmapMut> {
    #[cfg(target_os = "linux")]
    if rustix::fs::fallocate(file, rustix::fs::FallocateFlags::empty(), 0, length as u64).is_ok() {
        // SAFETY: the file has a temporary name, and no one else opens it but to try its lock.
        let map = unsafe { memmap2::MmapMut::map_mut(file) }.ok()?;
        let _ = map.advise(memmap2::Advice::HugePage);
        return Some(map);
    }
    let _ = (file, length);
    None
}
