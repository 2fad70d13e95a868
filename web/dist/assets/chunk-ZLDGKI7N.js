/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-2QFERVNX.js";import{G as r}from"./chunk-QSS6ARND.js";import{v as o}from"./chunk-4URVLLVK.js";function c({label:n,url:t}){return o("div",{class:"row",children:[o("input",{readOnly:!0,"aria-label":n,value:t,onFocus:e=>e.currentTarget.select()}),o(l,{class:"copy",label:r.copyLink,text:t})]})}export{c as a};
