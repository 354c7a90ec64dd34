<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>printf</refentrytitle>
    <refmiscinfo class="manual">Language</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>printf</refname>
    <refpurpose>Print formatted text from a kernel</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>int</type> <function>printf</function></funcdef>
        <paramdef>__constant const <type>char</type> *<parameter>format</parameter></paramdef>
        <varargs/>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>format</parameter></term>
        <listitem>
          <para>A string literal with C's conversions, such as <code>%d</code>, <code>%f</code> and
            <code>%x</code>. An argument for <code>%s</code> must be a literal too.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Writes to the host's standard output, at the latest when the kernel completes. It returns
      0 on success and -1 on failure, not a count of characters. It needs OpenCL C 1.2.</para>
    <para>To print a vector, put <code>v</code> and its length before a size modifier:
      <code>hh</code> for <type>char</type>, <code>h</code> for <type>short</type>, <code>hl</code>
      for <type>int</type> or <type>float</type>, and <code>l</code> for <type>long</type> or
      <type>double</type>. The components are separated by commas. A scalar <type>long</type> takes
      <code>%ld</code>; there is no <code>ll</code>, <code>z</code> or <code>%n</code>.</para>
    <warning>
      <para>Work-items print in no particular order, into a buffer of limited size
        (<constant>CL_DEVICE_PRINTF_BUFFER_SIZE</constant>). Print from only a few.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void inspect(__global const float4 *points)
{
    uint i = get_global_id(0);
    if (i &lt; 4)
        printf("%u: %.1v4hlf\n", i, points[i]);  // 0: 1.0,2.0,3.0,4.0
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>restrictions</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
