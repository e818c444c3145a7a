//! Any other target, through libc: for the x86-64 figure, and for editors.

mod libc {
    #[cfg_attr(unix, link(name = "c"))]
    extern "C" {
        pub fn putchar(byte: i32) -> i32;
        pub fn exit(status: i32) -> !;
    }
}

pub fn write(byte: u8) {
    // SAFETY: any byte is valid.
    unsafe { libc::putchar(byte.into()) };
}

pub fn exit(status: u8) -> ! {
    // SAFETY: any status is valid.
    unsafe { libc::exit(status.into()) }
}
