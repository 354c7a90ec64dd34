<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>__local</refentrytitle>
    <refmiscinfo class="manual">Qualifiers and attributes</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">__local</refname>
    <refname role="keyword">local</refname>
    <refpurpose>Address space shared by the work-items of one work-group</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Each work-group gets its own copy of a <code>__local</code> variable, which lasts while
      that group runs. On a GPU it is small, fast, on-chip memory, the counterpart of CUDA's shared
      memory. <constant>CL_DEVICE_LOCAL_MEM_SIZE</constant> tells the host how much there is. The
      spelling <code>local</code> means the same.</para>
    <para>There are two ways to get some. Declare a variable of fixed size in the outermost block of
      a kernel; or take a pointer argument, for which the host gives <code>clSetKernelArg</code> a
      size and a null value.</para>
    <warning>
      <para>It cannot have an initializer, and it starts out holding garbage. Write it, then pass a
        <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>, before any other
        work-item reads it.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Reverses each block of 64 elements.
__kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void reverse_blocks(__global float *data)
{
    __local float block[64];
    size_t lane = get_local_id(0);
    block[lane] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = block[63 - lane];
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>global</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
