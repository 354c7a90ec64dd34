<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Kernel attributes</refentrytitle>
    <refmiscinfo class="manual">Qualifiers and attributes</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">reqd_work_group_size</refname>
    <refname role="keyword">work_group_size_hint</refname>
    <refname role="keyword">vec_type_hint</refname>
    <refpurpose>Tell the compiler a kernel's work-group size and vector width</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Write these inside <code>__attribute__((...))</code>, before the kernel's name.</para>
    <variablelist>
      <varlistentry>
        <term><code>reqd_work_group_size</code></term>
        <listitem>
          <para><code>reqd_work_group_size(X, Y, Z)</code> fixes the work-group size, so that the
            compiler can unroll loops and budget registers for it. Give 1 for unused dimensions.
            Launching with another size fails with
            <constant>CL_INVALID_WORK_GROUP_SIZE</constant>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>work_group_size_hint</code></term>
        <listitem>
          <para><code>work_group_size_hint(X, Y, Z)</code> names the likeliest work-group size.
            Other sizes still work.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>vec_type_hint</code></term>
        <listitem>
          <para><code>vec_type_hint(type)</code> names the type that most of the kernel's arithmetic
            uses, by default <type>int</type>. A vectorizing compiler uses it to decide how many
            work-items to merge.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <warning>
      <para>In OpenCL 1.2 a kernel with a required size must be launched with that size spelled out.
        Passing a null local size is an error.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel __attribute__((reqd_work_group_size(16, 16, 1), vec_type_hint(float4)))
void fade(__global float4 *pixels, float factor)
{
    pixels[get_global_id(1) * get_global_size(0) + get_global_id(0)] *= factor;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>kernel</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>aligned</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_local_id</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
