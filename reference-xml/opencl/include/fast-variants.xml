<?xml version="1.0" encoding="UTF-8"?>
<note xmlns="http://docbook.org/ns/docbook">
  <para>The <code>half_</code> and <code>native_</code> forms take and return <type>float</type>,
    not <type>half</type>. A <code>half_</code> function may be off by 8192 ulp, which leaves about
    three decimal digits, and may flush subnormals to zero. Each device chooses the range and error
    of a <code>native_</code> function, so measure it where the kernel will run.</para>
</note>
