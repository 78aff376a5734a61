//! Plants faults in a generated module. The generator avoids them, since they refute no fact.

use crate::Trial;
use crate::choices::{Choices, mix};

/// Gives a line that is as valid as the one it gets, if it applies.
type Mutation = fn(&str, &mut Choices) -> Option<String>;

const MUTATIONS: [Mutation; 8] = [
    move_address,
    shrink_block,
    drop_write,
    drop_test,
    drop_mask,
    repeat_operand,
    free_early,
    end_early,
];

impl Trial {
    /// The trial with up to three lines changed so that a run may fail: an offset is moved, a block
    /// made smaller, a write, a test or a mask dropped, or an object ended too soon.
    pub fn with_faults(mut self, seed: u64) -> Self {
        let mut choices = Choices::seeded(mix(seed, 11));
        let mut lines: Vec<_> = self.text.lines().map(String::from).collect();
        // A `swifterror` slot may not be passed to it.
        let has_free =
            self.text.contains("declare void @free(") && !self.text.contains("swifterror");
        for _ in 0..choices.below(4) {
            let mutation = choices.pick(&MUTATIONS);
            let inside = lines.iter().enumerate().filter(|(_, line)| line.starts_with("  "));
            let changed: Vec<_> = inside
                .filter_map(|(index, line)| Some((index, mutation(line, &mut choices)?)))
                .filter(|(_, line)| has_free || !line.contains("@free("))
                .collect();
            if !changed.is_empty() {
                let (index, line) = &changed[choices.below(changed.len())];
                lines[*index].clone_from(line);
            }
        }
        self.text = lines.join("\n") + "\n";
        self
    }
}

fn move_address(line: &str, choices: &mut Choices) -> Option<String> {
    let (start, index) = line.rsplit_once(", i64 ").filter(|_| line.contains("= getelementptr"))?;
    let moved = index.parse::<i64>().ok()?.checked_add(choices.pick(&[-8, -1, 1, 1, 4, 8, 16]))?;
    Some(format!("{start}, i64 {moved}"))
}

fn shrink_block(line: &str, choices: &mut Choices) -> Option<String> {
    let (start, rest) = line.split_once("alloc(i64 ")?;
    let (size, end) = rest.split_at(rest.find([',', ')'])?);
    let size = size.parse::<u64>().ok()?.checked_sub(choices.pick(&[1, 2, 8, 16]))?;
    Some(format!("{start}alloc(i64 {size}{end}"))
}

fn drop_write(line: &str, _: &mut Choices) -> Option<String> {
    let writes = ["  store ", "  call void @llvm.mem", "  call void @llvm.lifetime.start"];
    writes.iter().any(|start| line.starts_with(start)).then(String::new)
}

fn drop_test(line: &str, choices: &mut Choices) -> Option<String> {
    let (_, targets) = line.strip_prefix("  br i1 ")?.split_once(", label ")?;
    Some(format!("  br i1 {}, label {targets}", choices.one_in(2)))
}

/// Masks keep indices in bounds, shifts narrow and divisors from zero.
fn drop_mask(line: &str, _: &mut Choices) -> Option<String> {
    let swaps = [("= and i", "= xor i"), ("= or i", "= and i"), ("= urem i", "= add i")];
    let (old, new) = swaps.into_iter().find(|(old, _)| line.contains(old))?;
    Some(line.replace(old, new))
}

/// The first operand of a division or a shift is under no such care as the second.
fn repeat_operand(line: &str, _: &mut Choices) -> Option<String> {
    let is_partial = ["div ", "rem ", "shl ", "shr "].iter().any(|op| line.contains(op));
    let (start, _) = line.rsplit_once(", ").filter(|_| is_partial && !line.contains(['(', '<']))?;
    Some(format!("{start}, {}", start.rsplit(' ').next()?))
}

fn free_early(line: &str, _: &mut Choices) -> Option<String> {
    let is_access = line.starts_with("  store ") || line.contains("= load ");
    let (_, pointer) = line.rsplit_once(", ptr %").filter(|_| is_access)?;
    let name = pointer.split([',', ' ']).next()?;
    Some(format!("  call void @free(ptr %{name})\n{line}"))
}

fn end_early(line: &str, _: &mut Choices) -> Option<String> {
    let is_start = line.starts_with("  call void @llvm.lifetime.start");
    is_start.then(|| line.replace("lifetime.start", "lifetime.end"))
}
