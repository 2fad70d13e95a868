/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-WJBP3NWF.js";import{H as r}from"./chunk-S6XNWB76.js";import{v as o}from"./chunk-RBGIQCBZ.js";function c({label:n,url:t}){return o("div",{class:"row",children:[o("input",{readOnly:!0,"aria-label":n,value:t,onFocus:e=>e.currentTarget.select()}),o(l,{class:"copy",label:r.copyLink,text:t})]})}export{c as a};
