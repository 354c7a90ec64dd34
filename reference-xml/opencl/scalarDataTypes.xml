<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Scalar types</refentrytitle>
    <refmiscinfo class="manual">Types</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="type">bool</refname>
    <refname role="type">char</refname>
    <refname role="type">uchar</refname>
    <refname role="type">short</refname>
    <refname role="type">ushort</refname>
    <refname role="type">int</refname>
    <refname role="type">uint</refname>
    <refname role="type">long</refname>
    <refname role="type">ulong</refname>
    <refname role="type">float</refname>
    <refname role="type">double</refname>
    <refname role="type">size_t</refname>
    <refname role="type">ptrdiff_t</refname>
    <refname role="type">intptr_t</refname>
    <refname role="type">uintptr_t</refname>
    <refname role="type">void</refname>
    <refname role="keyword">unsigned</refname>
    <refpurpose>Integer, floating-point and size types, with their host equivalents</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>The numeric types have the same size on every device, and signed integers use two's
      complement. Declare data that the host shares with the host type from the last column.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Type</entry><entry>Holds</entry><entry>Host type</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><type>bool</type></entry>
            <entry>A truth value, <code>true</code> (1) or <code>false</code> (0). Its size is up to
              the device.</entry>
            <entry>None</entry>
          </row>
          <row>
            <entry><type>char</type></entry>
            <entry>An 8-bit integer that is always signed, -128 to 127.</entry>
            <entry><type>cl_char</type></entry>
          </row>
          <row>
            <entry><type>uchar</type></entry>
            <entry>An unsigned 8-bit integer, 0 to 255.</entry>
            <entry><type>cl_uchar</type></entry>
          </row>
          <row>
            <entry><type>short</type></entry>
            <entry>A signed 16-bit integer, -32768 to 32767.</entry>
            <entry><type>cl_short</type></entry>
          </row>
          <row>
            <entry><type>ushort</type></entry>
            <entry>An unsigned 16-bit integer, 0 to 65535.</entry>
            <entry><type>cl_ushort</type></entry>
          </row>
          <row>
            <entry><type>int</type></entry>
            <entry>A signed 32-bit integer.</entry>
            <entry><type>cl_int</type></entry>
          </row>
          <row>
            <entry><type>uint</type></entry>
            <entry>An unsigned 32-bit integer.</entry>
            <entry><type>cl_uint</type></entry>
          </row>
          <row>
            <entry><type>long</type></entry>
            <entry>A signed 64-bit integer.</entry>
            <entry><type>cl_long</type></entry>
          </row>
          <row>
            <entry><type>ulong</type></entry>
            <entry>An unsigned 64-bit integer.</entry>
            <entry><type>cl_ulong</type></entry>
          </row>
          <row>
            <entry><type>float</type></entry>
            <entry>An IEEE 754 single-precision number: 32 bits, about 7 decimal digits.</entry>
            <entry><type>cl_float</type></entry>
          </row>
          <row>
            <entry><type>double</type></entry>
            <entry>An IEEE 754 double-precision number: 64 bits, about 16 decimal digits. Devices
              that have it define <constant>cl_khr_fp64</constant>.</entry>
            <entry><type>cl_double</type></entry>
          </row>
          <row>
            <entry><type>size_t</type></entry>
            <entry>An unsigned size or index, as wide as the device's addresses: 32 or 64
              bits.</entry>
            <entry>None</entry>
          </row>
          <row>
            <entry><type>ptrdiff_t</type></entry>
            <entry>The signed difference between two pointers.</entry>
            <entry>None</entry>
          </row>
          <row>
            <entry><type>intptr_t</type></entry>
            <entry>A signed integer wide enough to hold a pointer.</entry>
            <entry>None</entry>
          </row>
          <row>
            <entry><type>uintptr_t</type></entry>
            <entry>An unsigned integer wide enough to hold a pointer.</entry>
            <entry>None</entry>
          </row>
          <row>
            <entry><type>void</type></entry>
            <entry>No value. Every kernel has this return type.</entry>
            <entry><type>void</type></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>The C spellings with <code>unsigned</code> work too: <code>unsigned int</code> is
      <type>uint</type>, and so on. The 16-bit floating-point type has its own page,
      <citerefentry><refentrytitle>half</refentrytitle></citerefentry>.</para>
    <warning>
      <para>A type with no host equivalent cannot be a kernel argument, even as a field of a
        structure. Pass a count as <type>uint</type> or <type>ulong</type>, not <type>size_t</type>.
        Beware of the host's own <type>long</type> as well, which has 32 bits on Windows.</para>
    </warning>
    <warning>
      <para>A literal such as <code>0.5</code> is a <type>double</type> where the device has that
        type, and drags the expression around it into double precision. Write
        <code>0.5f</code>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry><entry>Remark</entry></row>
        </thead>
        <tbody>
          <row><entry><code>sizeof(long)</code></entry><entry>8</entry><entry></entry></row>
          <row><entry><code>(char)200</code></entry><entry>-56</entry><entry></entry></row>
          <row>
            <entry><code>sizeof(1.0f * 0.5)</code></entry>
            <entry>8</entry>
            <entry>On a device with <type>double</type>.</entry>
          </row>
          <row>
            <entry><code>16777216.0f + 1.0f</code></entry>
            <entry>16777216</entry>
            <entry><type>float</type> skips integers above $2^{24}$.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void scale(__global float *data, ulong count, float factor)
{
    size_t i = get_global_id(0);
    if (i &lt; count)
        data[i] *= factor;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vectorDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>integerLimits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>floatLimits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert_T</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
