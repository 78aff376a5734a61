//! Tests Tarski's facts by running generated programs.
