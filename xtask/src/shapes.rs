//! Modules whose shape is hard for a fixpoint solver.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Topology {
    /// Functions that each pass a pointer and a growing number to the next.
    Chain,
    /// A chain whose last function calls the first.
    Ring,
    /// Functions that all read and write one global.
    Hub,
    /// One function with diamonds in a row, all storing to one stack slot.
    Ladder,
    /// Counting loops, each inside the one before.
    Nest,
    /// Functions that each call through one table of them all.
    Table,
    /// One function that hands a number through the others, each getting the last one's result.
    Relay,
    /// Stores through a pointer that moves on after each.
    Stride,
    /// A function with a tenth as many parameters, each given a stack slot.
    Wide,
    /// One function that copies each global to the next, the last one first.
    Copies,
    /// A recursion that passes each of a tenth as many parameters on as the one before.
    Rotation,
}

impl Topology {
    pub fn text(self, size: usize) -> String {
        match self {
            Self::Chain => calls(size, "@outside"),
            Self::Ring => calls(size, "@f0"),
            Self::Hub => hub(size),
            Self::Ladder => ladder(size),
            Self::Nest => nest(size),
            Self::Table => table(size),
            Self::Relay => relay(size),
            Self::Stride => stride(size),
            Self::Wide => wide(size / 10),
            Self::Copies => copies(size),
            Self::Rotation => rotation(size / 10),
        }
    }
}

fn repeat(size: usize, part: impl Fn(usize) -> String) -> String {
    (0..size).map(part).collect()
}

fn calls(size: usize, last: &str) -> String {
    let functions = repeat(size, |i| {
        let next = if i + 1 < size { &format!("@f{}", i + 1) } else { last };
        format!(
            "define internal i32 @f{i}(ptr %p, i32 %x) {{
  %y = add i32 %x, 1
  %v = load volatile i1, ptr %p
  br i1 %v, label %call, label %done
call:
  %r = call i32 {next}(ptr %p, i32 %y)
  ret i32 %r
done:
  ret i32 %y
}}
"
        )
    });
    functions
        + "define i32 @entry(ptr %p) {
  %r = call i32 @f0(ptr %p, i32 0)
  ret i32 %r
}
declare i32 @outside(ptr, i32)
"
}

fn hub(size: usize) -> String {
    let functions = repeat(size, |i| {
        format!(
            "define i32 @f{i}() {{
  %v = load i32, ptr @g
  store i32 {i}, ptr @g
  ret i32 %v
}}
"
        )
    });
    format!("@g = internal global i32 0\n{functions}")
}

fn ladder(size: usize) -> String {
    let diamonds = repeat(size, |i| {
        let (next, limit) = (i + 1, i + 9);
        format!(
            "a{i}:
  %c{i} = icmp ult i32 %v{i}, {limit}
  br i1 %c{i}, label %b{i}, label %j{i}
b{i}:
  %w{i} = load i32, ptr %slot
  store i32 %v{i}, ptr %slot
  br label %j{i}
j{i}:
  %v{next} = phi i32 [%v{i}, %a{i}], [%w{i}, %b{i}]
  br label %a{next}
"
        )
    });
    format!(
        "define i32 @f(i32 %v0) {{
  %slot = alloca i32
  store i32 0, ptr %slot
  br label %a0
{diamonds}a{size}:
  ret i32 %v{size}
}}
"
    )
}

fn nest(size: usize) -> String {
    let loops = repeat(size, |outer| {
        let (i, next) = (outer + 1, outer + 2);
        let inner = if i < size { format!("h{next}") } else { format!("l{i}") };
        format!(
            "h{i}:
  %i{i} = phi i32 [0, %h{outer}], [%n{i}, %l{i}]
  %c{i} = icmp slt i32 %i{i}, {next}
  br i1 %c{i}, label %{inner}, label %l{outer}
l{i}:
  %n{i} = add i32 %i{i}, 1
  br label %h{i}
"
        )
    });
    format!("define void @f() {{\nh0:\n  br label %h1\n{loops}l0:\n  ret void\n}}\n")
}

fn table(size: usize) -> String {
    let entries: Vec<_> = (0..size).map(|i| format!("ptr @f{i}")).collect();
    let functions = repeat(size, |i| {
        let linkage = if i == 0 { "" } else { "internal " };
        format!(
            "define {linkage}void @f{i}(i64 %i) {{
  %p = getelementptr inbounds ptr, ptr @t, i64 %i
  %f = load ptr, ptr %p
  %j = xor i64 %i, {i}
  call void %f(i64 %j)
  ret void
}}
"
        )
    });
    // LLVM's parser takes quadratic time over a table of functions that it has yet to see.
    format!("{functions}@t = internal constant [{size} x ptr] [{}]\n", entries.join(", "))
}

fn copies(size: usize) -> String {
    let globals = repeat(size + 1, |i| format!("@g{i} = internal global i32 {}\n", i % 3));
    let copies = repeat(size, |i| {
        let from = size - 1 - i;
        format!("  %v{i} = load i32, ptr @g{from}\n  store i32 %v{i}, ptr @g{}\n", from + 1)
    });
    format!("{globals}define i32 @f() {{\n{copies}  ret i32 %v0\n}}\n")
}

fn rotation(size: usize) -> String {
    let (rest, zeros) = (repeat(size, |i| format!(", i32 %a{}", i + 1)), ", i32 0".repeat(size));
    format!(
        "define internal i32 @f(i32 %a0{rest}) {{\n  %c = call i1 @more()\n  \
         br i1 %c, label %call, label %done\ncall:\n  %r = call i32 @f({}, i32 1)\n  ret i32 %r\n\
         done:\n  ret i32 %a0\n}}\ndefine i32 @entry() {{\n  %r = call i32 @f(i32 0{zeros})\n  \
         ret i32 %r\n}}\ndeclare i1 @more()\n",
        &rest[2..]
    )
}

fn relay(size: usize) -> String {
    let functions = repeat(size, |i| {
        format!("define internal i32 @f{i}(i32 %x) {{\n  %y = add i32 %x, 1\n  ret i32 %y\n}}\n")
    });
    let calls = repeat(size, |i| format!("  %r{} = call i32 @f{i}(i32 %r{i})\n", i + 1));
    format!(
        "{functions}define i32 @entry() {{\n  %r0 = add i32 0, 0\n{calls}  ret i32 %r{size}\n}}\n"
    )
}

fn stride(size: usize) -> String {
    let stores = repeat(size, |i| {
        let next = i + 1;
        format!(
            "  store i8 1, ptr %p{i}\n  %p{next} = getelementptr inbounds i8, ptr %p{i}, i64 1\n"
        )
    });
    format!("define void @f(ptr %p0) {{\n{stores}  ret void\n}}\n")
}

fn wide(count: usize) -> String {
    let list = (0..count).map(|i| format!("ptr %a{i}")).collect::<Vec<_>>().join(", ");
    let stores = repeat(count, |i| format!("  store i32 1, ptr %a{i}\n"));
    let slots = repeat(count, |i| format!("  %a{i} = alloca i32\n"));
    format!(
        "define internal void @fill({list}) {{
{stores}  ret void
}}
define void @entry() {{
{slots}  call void @fill({list})
  ret void
}}
"
    )
}
