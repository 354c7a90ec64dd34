<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Structures, unions and enumerations</refentrytitle>
    <refmiscinfo class="manual">Types</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">struct</refname>
    <refname role="keyword">union</refname>
    <refname role="keyword">enum</refname>
    <refname role="keyword">typedef</refname>
    <refpurpose>Types that a program defines for itself</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>These follow C99, except that a structure may not have bit-fields or a flexible array
      member, and may not hold an image, a sampler or an event.</para>
    <variablelist>
      <varlistentry>
        <term><code>struct</code></term>
        <listitem>
          <para>Groups fields, each at an offset that is a multiple of its alignment. Every built-in
            type is aligned to its own size, so a <type>float4</type> field starts at a multiple of
            16.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>union</code></term>
        <listitem>
          <para>Overlays fields on the same bytes. Reading a field other than the last one written
            is allowed, and reinterprets the bits.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>enum</code></term>
        <listitem>
          <para>Names integer constants. The compiler chooses the size, so store shared values in an
            <type>int</type>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>typedef</code></term>
        <listitem>
          <para>Gives a type another name.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <warning>
      <para>Host and device lay a shared structure out separately, and nothing checks that they
        agree. Use the <code>cl_</code> types on the host, order the fields from largest to
        smallest, and leave pointers out.</para>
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
          <row>
            <entry><code>sizeof(struct { float mass; float4 position; })</code></entry>
            <entry>32</entry>
            <entry>12 bytes of padding follow the first field.</entry>
          </row>
          <row>
            <entry><code>sizeof(struct { float3 position; float mass; })</code></entry>
            <entry>32</entry>
            <entry>A <type>float3</type> already fills 16 bytes.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">enum state { ASLEEP, AWAKE };

typedef struct {
    float4 position;  // cl_float4 on the host
    float mass;       // cl_float
    int state;        // cl_int
    int padding[2];
} Particle;

__kernel void wake(__global Particle *particles)
{
    particles[get_global_id(0)].state = AWAKE;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>aligned</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>scalarDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>as_typen</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
