<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>__kernel</refentrytitle>
    <refmiscinfo class="manual">Qualifiers and attributes</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">__kernel</refname>
    <refname role="keyword">kernel</refname>
    <refpurpose>Mark a function as an entry point that the host can launch</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>The host finds a kernel by name with <code>clCreateKernel</code> and launches it over an
      index space. The body runs once for each work-item, which learns its place from
      <citerefentry><refentrytitle>get_global_id</refentrytitle></citerefentry>. The spelling
      <code>kernel</code> means the same.</para>
    <itemizedlist>
      <listitem><para>It returns <type>void</type>. Results leave through buffers and
        images.</para></listitem>
      <listitem><para>A pointer argument must point to <code>__global</code>,
        <code>__constant</code> or <code>__local</code> memory, and not to another
        pointer.</para></listitem>
      <listitem><para>No argument may be a <type>bool</type>, <type>half</type>,
        <type>size_t</type>, <type>ptrdiff_t</type>, <type>intptr_t</type>, <type>uintptr_t</type>
        or <type>event_t</type>.</para></listitem>
    </itemizedlist>
    <para>One kernel may call another as an ordinary function; that launches nothing.</para>
    <warning>
      <para>Calling a kernel that declares <code>__local</code> variables from another kernel is not
        portable. Move the shared code into a plain function that takes a pointer.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void saxpy(float a, __global const float *x, __global float *y, uint count)
{
    size_t i = get_global_id(0);
    if (i &lt; count)
        y[i] += a * x[i];
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>global</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>reqd_work_group_size</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>restrictions</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
