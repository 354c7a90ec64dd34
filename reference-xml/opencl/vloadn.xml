<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>vloadn</refentrytitle>
    <refmiscinfo class="manual">Vector loads, stores and shuffles</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>vload<replaceable>n</replaceable></refname>
    <refpurpose>Read a vector from an array of scalars</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype<replaceable>n</replaceable></type> <function>vload<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __global <type>gentype</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype<replaceable>n</replaceable></type> <function>vload<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __local <type>gentype</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype<replaceable>n</replaceable></type> <function>vload<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __constant <type>gentype</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype<replaceable>n</replaceable></type> <function>vload<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __private <type>gentype</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>Which vector to read, counted in vectors of <replaceable>n</replaceable>
            elements.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The array. It need only be aligned for one element.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Returns the <replaceable>n</replaceable> consecutive elements that begin at
      <code>p[offset * <replaceable>n</replaceable>]</code>. Casting the pointer to a vector type
      would require the vector's full alignment; this does not.</para>
    <para><code>vload3</code> reads exactly three elements and steps by three, so it suits packed x,
      y, z data.</para>
    <xi:include href="include/gentype-scalar.xml"/>
    <warning>
      <para>The offset is multiplied by <replaceable>n</replaceable>. To start at element i, write
        <code>vload4(0, p + i)</code>, not <code>vload4(i, p)</code>.</para>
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
            <entry><code>vload2(1, a)</code></entry>
            <entry>(2, 3)</entry>
            <entry>With <code>int a[] = {0, 1, 2, 3, 4, 5, 6, 7}</code>.</entry>
          </row>
          <row><entry><code>vload2(0, a + 1)</code></entry><entry>(1, 2)</entry><entry></entry></row>
          <row><entry><code>vload3(1, a)</code></entry><entry>(3, 4, 5)</entry><entry></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void lengths(__global const float *xyz, __global float *out)
{
    size_t i = get_global_id(0);
    out[i] = length(vload3(i, xyz));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vstoren</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vload_half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vectorDataTypes</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
