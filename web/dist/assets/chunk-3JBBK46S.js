/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-XCPL4VKX.js";import{Ca as r}from"./chunk-F657I4VS.js";import{v as o}from"./chunk-TQEGMQ26.js";function c({label:n,url:t}){return o("div",{class:"row",children:[o("input",{readOnly:!0,"aria-label":n,value:t,onFocus:e=>e.currentTarget.select()}),o(l,{class:"copy",label:r.copyLink,text:t})]})}export{c as a};
