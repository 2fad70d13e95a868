/*! Bundled libraries and their licences: /notices.txt */
import{a,b,c}from"./chunk-4FBFARMD.js";import"./chunk-ICLEIJNJ.js";import"./chunk-5TDAEGTC.js";import"./chunk-OY3HOMND.js";import"./chunk-WCX3TUS5.js";import"./chunk-RVV3BRV6.js";import"./chunk-75JDV36L.js";import"./chunk-PX2OQ32E.js";export{b as Overlay,a as OverlayPage,c as RoomOverlay};
