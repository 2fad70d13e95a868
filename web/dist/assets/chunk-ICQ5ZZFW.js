/*! Bundled libraries and their licences: /notices.txt */
import{A as e}from"./chunk-3VRA23V3.js";import{v as o}from"./chunk-L3IGXHD3.js";function m({state:s}){let t=e(s).stakes(s);return t?o("span",{class:s.counts?"tag stakes counts":"tag stakes",children:t}):null}export{m as a};
