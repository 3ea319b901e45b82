/* One read-and-execute segment that holds the headers too, and a stack that cannot be executed. */
ENTRY(_start)

PHDRS {
  program PT_LOAD FILEHDR PHDRS FLAGS(5);
  stack PT_GNU_STACK FLAGS(6);
}

SECTIONS {
  . = 0x400000 + SIZEOF_HEADERS;
  .all : SUBALIGN(1) { *(.got .got.* .data.rel.ro .data.rel.ro.* .rodata .rodata.*) *(.text .text.*) } :program
  /DISCARD/ : { *(.eh_frame .eh_frame_hdr .gcc_except_table* .note.* .comment) }
}
