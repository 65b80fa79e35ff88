import type { ReactNode } from "react";
import { Bar, BarChart, XAxis, YAxis, type BarShapeProps } from "recharts";
import { BAR_ORDER, gradeLabel, type Grade } from "@/lib/model/rating";
import { BAR_HEIGHT, rowHeight, type BarRow } from "./bar-row";
import { barColour, barFill } from "./fills";

const GAP = 1.5;

function Segment({
  x,
  y,
  width,
  height,
  row,
  grade,
}: Pick<BarShapeProps, "x" | "y" | "width" | "height"> & { row: BarRow; grade: Grade }): ReactNode {
  const amount = row.counts[grade];
  if (!amount) return null;
  const middle = x + (width - GAP) / 2;
  const figureWidth = String(amount).length * 7 + 5;
  return (
    <g className="cursor-pointer hover:opacity-80" onClick={() => location.assign(row.link(grade))}>
      <title>{`${row.label}: ${amount} ${gradeLabel(grade).toLowerCase()}`}</title>
      <rect x={x} y={y} width={Math.max(1, width - GAP)} height={height} style={{ fill: barFill(grade) }} />
      {width > figureWidth + 3 && (
        <>
          {/* A plain ground keeps the figure clear of a pattern. */}
          <rect
            x={middle - figureWidth / 2}
            y={y + 3}
            width={figureWidth}
            height={height - 6}
            style={{ fill: barColour(grade) }}
          />
          <text
            x={middle}
            y={y + height / 2}
            dy="0.35em"
            textAnchor="middle"
            className="text-xs font-semibold"
            style={{ fill: barColour(grade, "onBar") }}
          >
            {amount}
          </text>
        </>
      )}
    </g>
  );
}

/** Labels stand above their bars, where they have the chart's whole width and are never cut. */
export function StackedBars({ rows }: { rows: readonly BarRow[] }): ReactNode {
  const height = rowHeight(rows);
  const labelHeight = height - BAR_HEIGHT - 2;
  const shift = (height - BAR_HEIGHT) / 2 - 8;
  return (
    <BarChart
      responsive
      width="100%"
      height="100%"
      layout="vertical"
      data={rows as BarRow[]}
      stackOffset="expand"
      barSize={BAR_HEIGHT}
      margin={{ top: shift, bottom: -shift, left: 0, right: 0 }}
      accessibilityLayer={false}
    >
      <XAxis type="number" domain={[0, 1]} hide />
      <YAxis
        type="category"
        dataKey="id"
        mirror
        interval={0}
        axisLine={false}
        tickLine={false}
        tick={({ y, index }) => (
          <foreignObject
            x={0}
            y={Number(y) - BAR_HEIGHT / 2 - labelHeight - 2}
            width="100%"
            height={labelHeight}
            pointerEvents="none"
          >
            <p className="flex h-full items-end text-[0.8125rem] leading-[15px] font-medium">{rows[index]?.label}</p>
          </foreignObject>
        )}
      />
      {BAR_ORDER.map((grade) => (
        <Bar
          key={grade}
          stackId="all"
          dataKey={`counts.${grade}`}
          isAnimationActive={false}
          shape={({ x, y, width, height, payload }: BarShapeProps) => (
            <Segment {...{ x, y, width, height, grade }} row={payload as BarRow} />
          )}
        />
      ))}
    </BarChart>
  );
}
