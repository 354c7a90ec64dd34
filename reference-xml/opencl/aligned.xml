<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Layout attributes</refentrytitle>
    <refmiscinfo class="manual">Qualifiers and attributes</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">__attribute__</refname>
    <refname role="keyword">aligned</refname>
    <refname role="keyword">packed</refname>
    <refname role="keyword">endian</refname>
    <refpurpose>Set the alignment, packing and byte order of data</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para><code>__attribute__((...))</code> attaches a comma-separated list of attributes to a type,
      variable or function. The doubled parentheses are required. These three control layout:</para>
    <variablelist>
      <varlistentry>
        <term><code>aligned</code></term>
        <listitem>
          <para><code>aligned(N)</code> raises the alignment of a type, variable or field to N
            bytes, a power of two. The size of a structure is rounded up to match. Without a number
            it means the largest alignment that the device has use for.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>packed</code></term>
        <listitem>
          <para>Removes the padding between the fields of a structure, or before one field. On an
            enumeration it picks the smallest integer type that fits.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>endian</code></term>
        <listitem>
          <para><code>endian(host)</code> or <code>endian(device)</code> states the byte order of
            the data behind a <code>__global</code> or <code>__constant</code> pointer. The default
            is the device's. Some compilers, Clang among them, ignore it with a warning.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <warning>
      <para>A packed field may be misaligned. Accessing it through the structure is safe, though
        perhaps slow; accessing it through a plain pointer is undefined.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>sizeof(struct { char tag; int value; })</code></entry><entry>8</entry></row>
          <row>
            <entry><code>sizeof(struct __attribute__((packed)) { char tag; int value; })</code></entry>
            <entry>5</entry>
          </row>
          <row>
            <entry><code>sizeof(struct __attribute__((aligned(16))) { int value; })</code></entry>
            <entry>16</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Matches a file format with 5-byte records.
typedef struct __attribute__((packed)) {
    uchar tag;
    uint value;
} Record;

__kernel void extract(__global const Record *records, __global uint *values)
{
    size_t i = get_global_id(0);
    values[i] = records[i].value;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>structs</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reqd_work_group_size</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
