/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-VWALFACK.js";import"./chunk-O3P6J5IX.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
