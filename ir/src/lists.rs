//! Many short lists in two allocations.

/// A list for each index below some count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl<T> Lists<T> {
    /// No lists, with room for so many lists and items.
    pub fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    /// Adds a list at the next index.
    #[inline]
    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    /// The list at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> &[T] {
        &self.items[self.span(index)]
    }

    /// Where the list at `index` lies among [`items`](Self::items).
    #[inline]
    pub fn span(&self, index: usize) -> std::ops::Range<usize> {
        self.starts[index] as usize..self.starts[index + 1] as usize
    }

    /// All lists, one after the other.
    #[inline]
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Gives back the room that is not used.
    pub(crate) fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
    }

    /// The number of lists.
    #[inline]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }
}

impl<T: Copy> Lists<T> {
    /// Sorts items into `count` lists by the index that comes with each, keeping their order.
    pub fn group(count: usize, pairs: &[(u32, T)]) -> Self {
        let mut starts = vec![0u32; count + 2];
        for &(index, _) in pairs {
            starts[index as usize + 2] += 1;
        }
        for index in 2..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut items =
            pairs.first().map_or_else(Vec::new, |&(_, filler)| vec![filler; pairs.len()]);
        for &(index, item) in pairs {
            let next = &mut starts[index as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        }
        starts.pop();
        Self { starts, items }
    }
}
