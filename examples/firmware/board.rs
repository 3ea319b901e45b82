//! Start-up and the serial port of the nRF51822.

#![allow(unsafe_code, reason = "start-up and device registers")]

const UART: usize = 0x4000_2000;
const START_RECEIVING: usize = 0x000;
const START_SENDING: usize = 0x008;
const HAS_RECEIVED: usize = 0x108;
const HAS_SENT: usize = 0x11C;
const ENABLE: usize = 0x500;
const SENDING_PIN: usize = 0x50C;
const RECEIVING_PIN: usize = 0x514;
const RECEIVED: usize = 0x518;
const TO_SEND: usize = 0x51C;
const BAUD_RATE: usize = 0x524;

/// The linker script puts this after the initial stack pointer, where the processor looks for it.
// SAFETY: the section holds nothing else, and the name is this program's alone.
#[unsafe(link_section = ".reset")]
#[unsafe(no_mangle)]
static RESET: extern "C" fn() -> ! = reset;

/// There are no mutable statics, so no memory needs setting up.
extern "C" fn reset() -> ! {
    let serial = Serial(());
    serial.set(SENDING_PIN, 24);
    serial.set(RECEIVING_PIN, 25);
    serial.set(BAUD_RATE, 0x01D7_E000); // 115,200
    serial.set(ENABLE, 4);
    serial.set(START_RECEIVING, 1);
    serial.set(START_SENDING, 1);
    crate::serve(&serial)
}

pub struct Serial(());

impl Serial {
    pub fn read(&self) -> u8 {
        self.wait_for(HAS_RECEIVED);
        self.get(RECEIVED) as u8
    }

    pub fn write(&self, text: &[u8]) {
        for &byte in text {
            self.set(TO_SEND, byte.into());
            self.wait_for(HAS_SENT);
        }
    }

    fn wait_for(&self, event: usize) {
        while self.get(event) == 0 {}
        self.set(event, 0);
    }

    fn get(&self, register: usize) -> u32 {
        // SAFETY: every caller passes one of the port's registers, above.
        unsafe { ((UART + register) as *const u32).read_volatile() }
    }

    fn set(&self, register: usize, value: u32) {
        // SAFETY: every caller passes one of the port's registers, above.
        unsafe { ((UART + register) as *mut u32).write_volatile(value) }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

/// Takes the place of the toolchain's copying routine, which is 300 bytes larger.
// SAFETY: it does what the ARM ABI says that this name does.
#[unsafe(no_mangle)]
unsafe extern "aapcs" fn __aeabi_memcpy(to: *mut u8, from: *const u8, length: usize) {
    for offset in 0..length {
        // SAFETY: the caller vouches for both ranges. Volatile keeps the loop from calling itself.
        unsafe { to.add(offset).write_volatile(from.add(offset).read()) }
    }
}
