/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-L5CNP2LQ.js";import"./chunk-DXDWHSQP.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
