//! Tarski's deductions: a program goes in, facts and edits come out.
