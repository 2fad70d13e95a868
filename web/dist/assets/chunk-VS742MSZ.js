/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-I4QMJG3L.js";import{Da as r}from"./chunk-EGOF3ESD.js";import{v as o}from"./chunk-4URVLLVK.js";function c({label:n,url:t}){return o("div",{class:"row",children:[o("input",{readOnly:!0,"aria-label":n,value:t,onFocus:e=>e.currentTarget.select()}),o(l,{class:"copy",label:r.copyLink,text:t})]})}export{c as a};
