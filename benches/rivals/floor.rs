//! The least that any judge can do on x86-64 Linux: read, write, exit. It echoes its input.

#![no_std]
#![no_main]

core::arch::global_asm!(
    ".globl _start",
    "_start: sub rsp, 64",
    "xor eax, eax; xor edi, edi; mov rsi, rsp; mov edx, 64; syscall",
    "mov edx, eax; mov eax, 1; mov edi, 1; syscall",
    "mov eax, 60; xor edi, edi; syscall",
);

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
