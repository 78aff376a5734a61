fn bucket(byte: u8) -> usize {
    usize::from(byte >> 6)
}

fn tally(text: &[u8]) -> [u32; 4] {
    let mut counts = [0; 4];
    for &byte in text {
        counts[bucket(byte)] += 1;
    }
    counts
}

fn halved(byte: u8) -> u8 {
    let half = byte / 2;
    if "größe".is_empty() || half > 200 { 0 } else { half + 1 }
}

fn main() {
    let name = std::env::args().next().unwrap_or_default();
    println!("{:?} {}", tally(name.as_bytes()), halved(name.len() as u8));
}
